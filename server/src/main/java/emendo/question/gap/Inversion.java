package emendo.question.gap;

import static emendo.question.words.Words.hasTag;

import emendo.question.syntax.Nominal;
import emendo.question.syntax.Verb;
import emendo.question.words.Words;
import emendo.text.Dictionary;
import emendo.text.Token;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A subject and its verbs in the order of a question: "does", "the man", "play".
 *
 * @param rest the verbs that stay behind the subject
 */
record Inversion(String operator, String subject, String rest, boolean plural, boolean past) {
  private static final Map<String, String> IN_FULL =
      Map.of("n't", "not", "ca", "can", "wo", "will", "'ll", "will", "'d", "would");

  /** In a scene the simple present becomes progressive: "is the man playing". */
  static Inversion of(
      @Nullable Nominal subject, @Nullable Verb verb, Mentions mentions, Setting setting) {
    String name = subject == null ? "you" : mentions.of(subject);
    boolean plural = subject == null || name.equals("you") || isPlural(subject, verb, mentions);
    boolean past =
        (verb != null && verb.isFinite() && !setting.scene()) ? verb.isPast() : setting.past();
    Inversion bare = new Inversion("", name, "", plural, past);
    if (verb == null) {
      return bare.with(bare.be(), "");
    }
    Token first = verb.first();
    List<Token> all = verb.all();
    String tail =
        all.subList(all.indexOf(first) + 1, all.size()).stream()
            .filter(word -> !hasTag(word, "RB") || Words.isNegation(word))
            .filter(word -> !(verb.onlyLocates() && word.equals(verb.main())))
            .map(word -> " " + inFull(word))
            .collect(Collectors.joining());
    if (subject == null) {
      return bare.with("should", first.lemma() + tail);
    }
    if (verb.hasOperator()) {
      return bare.with(bare.agreeing(first), tail.strip());
    }
    if (!verb.isFinite() && (verb.isPassive() || !verb.isState())) {
      return bare.with(bare.be(), first.word() + tail);
    }
    return setting.scene() && !past && !verb.isState() && !first.lemma().equals("have")
        ? bare.with(bare.be(), inflect(first.lemma(), "VBG") + tail)
        : bare.with(bare.doSupport(), first.lemma() + tail);
  }

  /** With the phrase that follows the subject, if there is one. */
  Inversion describedBy(String phrase) {
    return new Inversion(operator, (subject + " " + phrase).strip(), rest, plural, past);
  }

  String be() {
    return past ? (plural ? "were" : "was") : (plural ? "are" : "is");
  }

  String doSupport() {
    return past ? "did" : plural ? "do" : "does";
  }

  /** The subject as it follows a preposition. */
  String object() {
    return Map.of("he", "him", "she", "her", "they", "them").getOrDefault(subject, subject);
  }

  boolean isModal() {
    return !operator.matches("is|are|was|were|do|does|did|has|have|had");
  }

  /** "happens", "happened" or "will happen". */
  String happens() {
    return isModal() ? operator + " happen" : past ? "happened" : "happens";
  }

  /** The verbs as they follow "who" or "what", which are singular. */
  String afterQuestionWord() {
    if (operator.matches("do|does|did") && !rest.startsWith("not")) {
      String[] words = (rest + " ").split(" ", 2);
      return inflect(words[0], past ? "VBD" : "VBZ") + " " + words[1];
    }
    return Map.of("are", "is", "were", "was", "have", "has", "do", "does")
            .getOrDefault(operator, operator)
        + " "
        + rest;
  }

  /** The verbs as they follow the subject: "is playing". */
  String verbs() {
    boolean supported = operator.equals("do") && !rest.startsWith("not");
    return supported
        ? rest
        : (plural && !operator.equals("did")) ? operator + " " + rest : afterQuestionWord();
  }

  /** "is the man playing". */
  String text() {
    return operator + " " + subject + " " + rest;
  }

  private Inversion with(String newOperator, String newRest) {
    return new Inversion(newOperator, subject, newRest, plural, past);
  }

  private String agreeing(Token operatorWord) {
    return switch (operatorWord.lemma()) {
      case "be" -> be();
      case "do" -> doSupport();
      case "have" -> past ? "had" : plural ? "have" : "has";
      default -> inFull(operatorWord);
    };
  }

  private static boolean isPlural(Nominal subject, @Nullable Verb verb, Mentions mentions) {
    Nominal named = mentions.named(subject);
    boolean verbTells = verb != null && hasTag(verb.first(), "VBP") && !Words.isNoun(named.head());
    return verbTells || named.isPlural();
  }

  private static String inFull(Token word) {
    return IN_FULL.getOrDefault(word.word(), word.word());
  }

  private static String inflect(String lemma, String tag) {
    return Dictionary.inflect(lemma, tag).stream().findFirst().orElse(lemma);
  }
}
