package emendo.review;

import emendo.suggestion.SuggestionSettings;
import emendo.suggestion.TutorHistory;
import emendo.text.Internal;
import emendo.text.Prose;

/** All that a review reads. */
public sealed interface Submission {
  Notes notes();

  Settings settings();

  /** The same texts. */
  Submission with(Notes notes, Settings settings);

  /** With corrections of every type. */
  default Submission unfocused() {
    return with(
        notes().without(note -> note.type() == Note.Type.FOCUS),
        settings().withFocus(Settings.Focus.ALL));
  }

  /** As the tutor sees it. What a handed-back marking hides stays hidden. */
  default Submission revealed() {
    return with(notes(), settings().withReveal(Reveal.ANSWER, settings().corrections().oneMore()));
  }

  /** A draft and the tutor's revision of it. */
  record Revision(Prose draft, Prose revision, Notes notes, Settings settings)
      implements Submission {
    @Override
    public Revision with(Notes notes, Settings settings) {
      return new Revision(draft, revision, notes, settings);
    }
  }

  /** A draft that was handed back, and that the student may have changed since. */
  record HandedBack(Prose draft, Marking marking, Notes notes, Settings settings)
      implements Submission {
    @Override
    public HandedBack with(Notes notes, Settings settings) {
      return new HandedBack(draft, marking, notes, settings);
    }
  }

  /** A draft that has no revision, and so gets suggestions. It takes no notes. */
  @Internal
  record Unmarked(
      Prose draft, Settings settings, SuggestionSettings suggestions, TutorHistory experience)
      implements Submission {
    @Override
    public Notes notes() {
      return Notes.NONE;
    }

    @Override
    public Unmarked with(Notes notes, Settings settings) {
      return new Unmarked(draft, settings, suggestions, experience);
    }
  }

  /**
   * An answer and its reference.
   *
   * @param prompt the question that was set, where the reference does not carry it; or empty
   * @param answerName tells this answer's notes from those of other answers to the reference
   * @param sealed whether the reference came in a handout, so that findings must not quote it whole
   */
  record Answer(
      Prose reference,
      Prose answer,
      String prompt,
      String answerName,
      Notes notes,
      Settings settings,
      @Internal boolean sealed)
      implements Submission {

    @Internal
    public Answer {}

    public Answer(
        Prose reference,
        Prose answer,
        String prompt,
        String answerName,
        Notes notes,
        Settings settings) {
      this(reference, answer, prompt, answerName, notes, settings, false);
    }

    @Override
    public Answer with(Notes notes, Settings settings) {
      return new Answer(reference, answer, prompt, answerName, notes, settings, sealed);
    }
  }
}
