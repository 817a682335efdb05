package emendo.training.madeup;

import static java.util.Optional.empty;

import java.util.List;
import java.util.Optional;

/**
 * Mistakes in a verb. The verb and its auxiliaries are one mistake, however many of them change.
 */
final class VerbSlips {
  /** Auxiliaries, and the tag of the verb after them. The simple tenses are the commonest. */
  private static final List<String> TENSES =
      List.of(
          " VBD",
          " VBD",
          " VBD",
          " VB",
          " VB",
          " VB",
          " VBZ",
          " VBN",
          "have VBN",
          "has VBN",
          "had VBN",
          "is VBG",
          "am VBG",
          "are VBG",
          "was VBG",
          "were VBG",
          "will VB",
          "would VB",
          "is VBN",
          "was VBN",
          "are VBN",
          "have been VBG",
          "has been VBN",
          "will be VBG",
          "would have VBN",
          "is going to VB",
          "can VB");

  private static final List<String> SUBJECTS = List.of("I", "you", "he", "she", "we", "they");
  private static final List<String> OBJECTS = List.of("me", "you", "him", "her", "us", "them");

  private VerbSlips() {}

  /** I [live -> have lived] here, I [never saw -> have never seen] it */
  static Optional<Slip> tense(Site site) {
    if (!site.tagged(0, "MD", "VBD", "VBP", "VBZ") || site.isClitic(0)) {
      return empty();
    }
    int verb = 0;
    String adverb = "";
    while (site.tagged(verb, "MD") || List.of("be", "have", "do").contains(site.lemma(verb))) {
      int next = site.tagged(verb + 1, "RB") ? verb + 2 : verb + 1;
      if (!site.tagged(next, "VB")) {
        break;
      }
      adverb = next == verb + 2 ? site.word(verb + 1) : adverb;
      verb = next;
    }
    if (site.tagged(verb, "MD") || site.isClitic(verb + 1)) {
      return empty();
    }
    String tense = site.any(TENSES);
    String helpers = tense.substring(0, tense.lastIndexOf(' '));
    String tag = tense.substring(tense.lastIndexOf(' ') + 1);
    boolean negated = adverb.equals("not") || adverb.equals("n't");
    if (helpers.isEmpty() && negated) {
      return site.write(verb + 1, site.any("do", "does", "did"), adverb, site.lemma(verb));
    }
    int cut = (helpers + " ").indexOf(' ');
    return site.write(
        verb + 1, helpers.substring(0, cut), adverb, helpers.substring(cut), site.form(verb, tag));
  }

  /** [I'm -> I was] late */
  static Optional<Slip> contractedTense(Site site) {
    if (!site.tag(0).equals("PRP") || !site.tagged(1, "VB", "MD") || site.isClitic(2)) {
      return empty();
    }
    if (site.lemma(1).equals("be")) {
      return site.write(2, site.word(0), site.is(0, "I") ? "'m" : site.any("'s", "'re", "'ll be"));
    }
    return site.tagged(1, "VBD", "VBP")
        ? site.write(
            2, site.word(0), site.any("'ve " + site.form(1, "VBN"), "'ll " + site.lemma(1)))
        : empty();
  }

  /** He [go -> goes] */
  static Optional<Slip> agreement(Site site) {
    if (site.isClitic(0) || !site.tagged(0, "VBZ", "VBP")) {
      return empty();
    }
    String plural = site.lemma(0).equals("be") ? "are" : site.lemma(0);
    return site.write(1, site.tagged(0, "VBZ") ? plural : site.form(0, "VBZ"));
  }

  /** She enjoys [to swim -> swimming], I came [for see -> to see] you */
  static Optional<Slip> form(Site site) {
    if (site.is(0, "to") && site.tagged(1, "VB")) {
      String gerund = site.form(1, "VBG");
      return site.write(
          2, site.any(gerund, gerund, gerund, site.word(1), "for " + gerund, "to " + gerund));
    }
    if (site.tagged(0, "VBG", "VBN") || site.tag(0).equals("VB")) {
      String base = site.lemma(0);
      String infinitive = site.tagged(-1, "TO") || site.tagged(0, "VBN") ? base : "to " + base;
      return site.write(1, site.any(base, infinitive, infinitive, site.form(0, "VBG")));
    }
    return empty();
  }

  /** He suggested [me to -> that I] go, she wants [that I -> me to] go */
  static Optional<Slip> clause(Site site) {
    if (!site.tagged(-1, "VB")) {
      return empty();
    }
    int subject = SUBJECTS.indexOf(site.word(1));
    if (site.is(0, "that") && subject >= 0 && site.tagged(2, "VB", "MD") && !site.isClitic(2)) {
      return site.write(site.tagged(2, "MD") ? 3 : 2, OBJECTS.get(subject), "to");
    }
    int object = OBJECTS.indexOf(site.word(0));
    return object >= 0 && site.is(1, "to") && site.tagged(2, "VB")
        ? site.write(2, "that", SUBJECTS.get(object))
        : empty();
  }

  /** I [haven't -> don't have] time, I [not know -> do not know] */
  static Optional<Slip> negation(Site site) {
    if (!site.lemma(0).equals("do") || !site.lemma(1).equals("not") || !site.tagged(2, "VB")) {
      return empty();
    }
    String verb = site.form(2, site.tagged(0, "VBD", "VBZ") ? site.tag(0) : "VB");
    boolean helps = site.lemma(2).equals("have");
    return site.write(3, helps ? verb + " " + site.word(1) : site.any("not " + verb, "no " + verb));
  }

  /** I want to [know -> find out] more, they [put up -> raised] prices */
  static Optional<Slip> phrasal(Site site) {
    if (!site.tagged(0, "VB") || site.isClitic(0) || site.lemma(0).equals("be")) {
      return empty();
    }
    String other = site.anyTagged(site.tag(0));
    if (site.tagged(1, "RP")) {
      return site.write(2, other);
    }
    boolean takesParticle = site.tagged(1, "DT", "PRP", "NN") && site.random().nextInt(20) == 0;
    return takesParticle ? site.write(1, other, site.anyTagged("RP")) : empty();
  }
}
