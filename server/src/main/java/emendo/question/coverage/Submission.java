package emendo.question.coverage;

import emendo.question.words.CommonGround;
import emendo.question.words.Respeller;
import emendo.question.words.Sentence;
import emendo.question.words.Sentences;
import emendo.question.words.Words;
import emendo.text.BadInputException;
import emendo.text.Internal;
import emendo.text.Span;
import emendo.text.Token;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * An answer and what it is held against, cut into sentences.
 *
 * @param optional spans of the reference that the answer may leave out
 */
public record Submission(
    List<Sentence> reference,
    List<Span> optional,
    List<Sentence> prompt,
    List<Sentence> answer,
    CommonGround ground) {
  private static final int MOST_CHARACTERS = 100_000;

  public static Submission of(String reference, List<Span> optional, String prompt, String answer) {
    Set<String> names = Sentences.names(prompt + "\n" + reference);
    List<Sentence> expected = withoutHeadings(sentences("reference", reference, names));
    List<Sentence> given = sentences("prompt", prompt, names);
    Respeller respeller =
        new Respeller(Sentence.tokensOf(Stream.concat(expected.stream(), given.stream()).toList()));
    List<Sentence> said = sentences("answer", answer, names).stream().map(respeller::mend).toList();
    CommonGround ground =
        new CommonGround(
            Sentence.tokensOf(expected), Sentence.tokensOf(given), Sentence.tokensOf(said));
    return new Submission(expected, optional, given, said, ground);
  }

  /** The tokens that lie in a span of the reference. */
  @Internal
  public List<Token> within(Span span) {
    return reference.stream()
        .filter(sentence -> sentence.span().overlaps(span))
        .flatMap(sentence -> sentence.within(span).stream())
        .toList();
  }

  public boolean isRequired(Token word) {
    return optional.stream().noneMatch(span -> span.overlaps(word.span()));
  }

  /** A line such as "Possible differences:" is nothing that a student has to say. */
  private static List<Sentence> withoutHeadings(List<Sentence> sentences) {
    List<Sentence> rest =
        sentences.stream()
            .filter(
                sentence ->
                    !sentence.text().endsWith(":")
                        || sentence.tokens().stream().anyMatch(Words::isFinite))
            .toList();
    return rest.isEmpty() ? sentences : rest;
  }

  private static List<Sentence> sentences(String name, String text, Set<String> names) {
    if (text.length() > MOST_CHARACTERS) {
      throw new BadInputException(
          "The %s has %d characters; questions are asked for texts of up to %d."
              .formatted(name, text.length(), MOST_CHARACTERS));
    }
    return Sentences.of(text, names);
  }
}
