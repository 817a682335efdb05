package emendo.review;

import emendo.text.SentenceSplitter;
import emendo.text.Span;
import java.util.List;
import java.util.regex.Pattern;

/** Tells the sentences that set a question from an answer that follows them on the same line. */
final class PromptSentences {
  private static final Pattern QUESTION = Pattern.compile("(?s).*\\?");
  private static final Pattern COMMAND =
      Pattern.compile(
          "(?is)\\W*+(?:Answer|Be|Calculate|Choose|Circle|Compare|Complete|Correct|Define|Describe|Do not|Don't|Explain|Fill|Find|Give|Identify|Include|Justify|List|Look|Mention|Name|Quote|Read|Rewrite|Say|Show|State|Summari[sz]e|Support|Tell|Think|Tick|Translate|Underline|Use|Write)\\b.*");

  /** What only a question holds: how to answer, the marks to gain or a gap to fill. */
  private static final Pattern PART_OF_QUESTION =
      Pattern.compile(
          "(?is)(?:Explain|Justify|Describe|Say (?:why|how|what)|Give (?:\\w+ )?(?:reason|example|detail)s?|Be brief|Choose one)\\b.*"
              + "|(?:Answer|Look|Quote|Read|Show|Support|Use|Write)\\b.*\\b(?:answer|line|number|paragraph|passage|sentence|text|word|working)s?\\b.*"
              + "|[(\\[]\\d+(?:\\h\\w+)?[)\\]]\\.?"
              + "|.*(?:__|\\.\\.\\.|…).*");

  private static final Pattern ASIDE = Pattern.compile("(?s)[(\\[].*[)\\]]\\.?");
  private static final Pattern OPTIONS = Pattern.compile("(?is)\\s\\(?a\\).*\\s\\(?b\\).*");

  private PromptSentences() {}

  /** Where a prompt ends without the statements that follow its last question mark. */
  static int endBeforeAnswer(String text, Span prompt) {
    List<Span> sentences = sentences(prompt.of(text));
    int answer = sentences.size();
    boolean asked = false;
    for (int i = 0; i < sentences.size(); i++) {
      String sentence = sentences.get(i).of(prompt.of(text));
      if (is(QUESTION, sentence)) {
        asked = true;
        answer = sentences.size();
      } else if (asked
          && !is(PART_OF_QUESTION, sentence)
          && !is(COMMAND, sentence)
          && !is(ASIDE, sentence)) {
        answer = Math.min(answer, i);
      }
    }
    return answer == sentences.size()
        ? prompt.end()
        : prompt.start() + sentences.get(answer - 1).end();
  }

  /** "What do you do in a fire? Use the stairs." reads like one more instruction, and is none. */
  static boolean mayHoldAnswer(String prompt) {
    List<String> sentences = sentences(prompt).stream().map(span -> span.of(prompt)).toList();
    int lastQuestion = -1;
    for (int i = 0; i < sentences.size(); i++) {
      lastQuestion = is(QUESTION, sentences.get(i)) ? i : lastQuestion;
    }
    boolean set = false;
    boolean asked = false;
    for (int i = 0; i < sentences.size(); i++) {
      String sentence = sentences.get(i);
      boolean question = is(QUESTION, sentence);
      boolean command = is(COMMAND, sentence);
      boolean harmless =
          question
              || is(PART_OF_QUESTION, sentence)
              || (!asked && (command || !set || i < lastQuestion));
      if (!harmless) {
        return true;
      }
      asked |= question;
      set |= command;
    }
    return false;
  }

  static boolean isCommand(String text) {
    return is(COMMAND, text);
  }

  /** Options may be sentences themselves, so they are left out. */
  private static List<Span> sentences(String prompt) {
    return SentenceSplitter.spans(OPTIONS.matcher(prompt).replaceFirst(""));
  }

  private static boolean is(Pattern kind, String sentence) {
    return kind.matcher(sentence).matches();
  }
}
