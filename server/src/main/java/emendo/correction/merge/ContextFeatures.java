package emendo.correction.merge;

import static emendo.correction.edit.Features.at;
import static emendo.correction.edit.Features.classes;
import static emendo.correction.edit.Features.shapes;

import emendo.correction.align.Region;
import emendo.correction.edit.Features;
import emendo.correction.edit.Likeness;
import emendo.correction.edit.SentencePair;
import emendo.correction.edit.WordClass;
import emendo.correction.type.TypeRules;
import emendo.text.Token;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What the merger knows beyond the paper: each edit in context, and each candidate as a whole. */
final class ContextFeatures {
  private static final int REGRET_STEP = 15;
  private static final int MOST_TYPED_EDITS = 4;

  /**
   * One basic edit, described from coarse to fine.
   *
   * @param operation insertion, deletion, rejoining, or how the new word is like the old
   * @param code the error code that it would have as a correction of its own
   */
  private record View(
      String operation, String classes, String code, String shapes, Substance substance) {}

  /** What an edit changes. */
  private enum Substance {
    FORM(2),
    MARK(1),
    GRAMMAR_WORD(3),
    MEANING(3);

    private static final Set<String> OF_ONE_WORD =
        Set.of("CASE", "INFLECTION", "SPELLING", "REJOIN");

    private final int mostCounted;

    Substance(int mostCounted) {
      this.mostCounted = mostCounted;
    }

    static Substance of(String operation, WordClass wordClass) {
      if (OF_ONE_WORD.contains(operation)) {
        return FORM;
      }
      return wordClass == WordClass.PUNCTUATION
          ? MARK
          : wordClass.isContent() ? MEANING : GRAMMAR_WORD;
    }
  }

  private record Wording(String classes, String shapes, String words) {
    Wording(List<Token> tokens) {
      this(Features.classes(tokens), Features.shapes(tokens), Features.words(tokens));
    }
  }

  private final SentencePair pair;
  private final Map<Region, View> views = new HashMap<>();

  ContextFeatures(SentencePair pair) {
    this.pair = pair;
  }

  private View view(Region edit) {
    return views.computeIfAbsent(edit, this::describe);
  }

  private View describe(Region edit) {
    List<Token> old = pair.removed(edit);
    List<Token> fresh = pair.added(edit);
    String operation = operation(old, fresh);
    return new View(
        operation,
        String.join(" ", operation, classes(old), classes(fresh)),
        TypeRules.select(pair.change(edit)),
        String.join(">", shapes(old), shapes(fresh)),
        Substance.of(operation, WordClass.of((fresh.isEmpty() ? old : fresh).get(0))));
  }

  /** Features of merging an edit with the next. */
  void addJoin(Region first, Region second, Features features) {
    View one = view(first);
    View two = view(second);
    Region between = first.until(second);
    int gap = Math.min(between.length(), 2);
    features.add("operations", gap, one.operation, two.operation);
    features.add("classes", gap, one.classes, two.classes);
    features.add("codes", gap, one.code, two.code);
    features.add("first-code", gap, one.code, two.operation);
    features.add("second-code", gap, one.operation, two.code);
    features.add("first-class", gap, one.classes);
    features.add("second-class", gap, two.classes);
    features.add("first-shape", gap, one.shapes, two.operation);
    features.add("second-shape", gap, one.operation, two.shapes);
    features.add("shapes", gap, one.shapes, two.shapes);
    if (gap > 0) {
      List<Token> kept = pair.removed(between);
      features.add("between", classes(kept));
      features.add("between-shape", shapes(kept), one.operation, two.operation);
      features.add("between-codes", classes(kept), one.code, two.code);
    } else {
      features.add(
          "in-word",
          isInWord(pair.draft(), second.from()),
          isInWord(pair.revised(), second.revisedFrom()),
          one.operation,
          two.operation);
      features.add(
          "seam",
          classesAround(pair.draft(), second.from()),
          classesAround(pair.revised(), second.revisedFrom()));
      features.add("run", changesBefore(first), changesAfter(second), one.operation, two.operation);
    }
  }

  /** Features of taking a candidate as one whole correction. */
  List<String> ofWhole(EditGroup candidate) {
    Features features = new Features();
    List<Region> edits = candidate.edits();
    int regret = (candidate.regret() + REGRET_STEP - 1) / REGRET_STEP;
    if (edits.isEmpty()) {
      features.add("kept", regret);
      return features.names();
    }
    Region region = candidate.region();
    List<Token> old = pair.removed(region);
    List<Token> fresh = pair.added(region);
    View first = view(edits.get(0));

    int count = Math.min(edits.size(), MOST_TYPED_EDITS + 1);
    String code =
        count == 1
            ? first.code
            : count > MOST_TYPED_EDITS ? "" : TypeRules.select(pair.change(region));
    String form = count == 1 ? "single" : candidate.widestGap() > 0 ? "gapped" : "solid";
    features.addIf(regret > 0, "regret");
    features.add("regret", regret);
    features.add("group", form, count);
    features.add("group-code", form, code);
    features.add("group-code-size", form, code, count);
    features.add("group-edges", form, code, changesBefore(region), changesAfter(region));
    features.add("group-lengths", form, Math.min(old.size(), 5), Math.min(fresh.size(), 5));
    Wording was = new Wording(old);
    Wording is = new Wording(fresh);
    features.add("group-classes", was.classes, is.classes);
    features.add("group-shapes", was.shapes, is.shapes);
    features.add("group-words", was.words, is.words);
    features.add("group-old", form, was.words);
    features.add("group-new", form, is.words);
    features.add("group-old-shape", form, was.shapes);
    features.add("group-new-shape", form, is.shapes);
    features.add("group-old-class", form, was.classes, Math.min(fresh.size(), 3));
    features.add("group-new-class", form, is.classes, Math.min(old.size(), 3));
    features.add("cuts-word", cutsWord(region.start()), cutsWord(region.end()));
    addSurroundings(region, code, features);
    if (count == 1) {
      features.add("single", first.operation);
      features.add("single-code", first.operation, code);
    } else {
      addParts(edits, form, code, features);
      addOrder(edits, form, features);
    }
    return features.names();
  }

  /** Whether the group's ends are those of a phrase, and whether other changes touch them. */
  private void addSurroundings(Region region, String code, Features features) {
    String before = classes(at(pair.revised(), region.revisedFrom() - 1));
    String after = classes(at(pair.revised(), region.revisedTo()));
    boolean opensRun = !changesBefore(region);
    boolean closesRun = !changesAfter(region);
    features.add("code-before", code, before, opensRun);
    features.add("code-after", code, after, closesRun);
    features.add(
        "left-edge",
        opensRun,
        classesAround(pair.draft(), region.from()),
        classesAround(pair.revised(), region.revisedFrom()));
    features.add(
        "right-edge",
        closesRun,
        classesAround(pair.draft(), region.to()),
        classesAround(pair.revised(), region.revisedTo()));
    if (region.length() + region.revisedLength() <= 2) {
      String shapes = shapes(pair.removed(region)) + ">" + shapes(pair.added(region));
      features.add("shape-before", shapes, shapes(at(pair.draft(), region.from() - 1)), opensRun);
      features.add("shape-after", shapes, shapes(at(pair.draft(), region.to())), closesRun);
    }
  }

  /** What the edits would be called apart, and how many of them bring in new words. */
  private void addParts(List<Region> edits, String form, String code, Features features) {
    Map<Substance, Integer> counts = new EnumMap<>(Substance.class);
    for (Region edit : edits) {
      View view = view(edit);
      features.add("part", form, code, view.code, view.operation);
      if (!moves(edit, edits)) {
        counts.merge(view.substance, 1, Integer::sum);
      }
    }
    StringBuilder profile = new StringBuilder();
    for (Substance substance : Substance.values()) {
      profile.append(Math.min(counts.getOrDefault(substance, 0), substance.mostCounted));
    }
    boolean touched = changesBefore(edits.get(0)) || changesAfter(edits.get(edits.size() - 1));
    features.add("profile-code", form, code, profile);
    features.add("profile", form, profile, touched);
  }

  /** How far the group is a matter of word order: which of its words come back elsewhere in it. */
  private void addOrder(List<Region> edits, String form, Features features) {
    List<Token> removed = new ArrayList<>();
    List<Token> added = new ArrayList<>();
    int moved = 0;
    int others = 0;
    for (Region edit : edits) {
      removed.addAll(pair.removed(edit));
      added.addAll(pair.added(edit));
      moved += returns(edit, edits) ? 1 : 0;
      others += moves(edit, edits) ? 0 : 1;
    }
    Region first = edits.get(0);
    Region last = edits.get(edits.size() - 1);
    boolean opens = moves(first, edits);
    boolean closes = moves(last, edits);
    features.addIf(PaperFeatures.sameWords(removed, added), "permutation", form);
    features.add("moved", form, Math.min(moved, 3), Math.min(others, 4));
    features.add("moved-ends", form, opens, closes);
    features.addIf(moved > 0 && !opens, "unmoved-first", form, view(first).code);
    features.addIf(moved > 0 && !closes, "unmoved-last", form, view(last).code);
    features.addIf(opens, "moved-first", form, closes, view(first).classes);
    features.addIf(closes, "moved-last", form, opens, view(last).classes);
  }

  /** Whether some word that a candidate removes is one that it adds elsewhere. */
  boolean movesWords(EditGroup candidate) {
    return candidate.edits().stream().anyMatch(edit -> returns(edit, candidate.edits()));
  }

  private boolean moves(Region edit, List<Region> edits) {
    return edits.stream().anyMatch(other -> passes(edit, other) || passes(other, edit));
  }

  private boolean returns(Region edit, List<Region> edits) {
    return edits.stream().anyMatch(other -> passes(edit, other));
  }

  private boolean passes(Region from, Region to) {
    if (from.length() == 0 || to.revisedLength() == 0 || from.equals(to)) {
      return false;
    }
    Token old = pair.draft().get(from.from());
    Token fresh = pair.revised().get(to.revisedFrom());
    return old.lemma().equals(fresh.lemma())
        || old.word().equalsIgnoreCase(fresh.word())
        || (old.word().regionMatches(true, 0, fresh.word(), 0, 4)
            && WordClass.of(fresh).isContent());
  }

  private boolean changesBefore(Region region) {
    return differ(region.from() - 1, region.revisedFrom() - 1);
  }

  private boolean changesAfter(Region region) {
    return differ(region.to(), region.revisedTo());
  }

  private boolean differ(int index, int revisedIndex) {
    return !Features.sequence(at(pair.draft(), index), Token::word)
        .equals(Features.sequence(at(pair.revised(), revisedIndex), Token::word));
  }

  private boolean cutsWord(Region point) {
    return isInWord(pair.draft(), point.from()) || isInWord(pair.revised(), point.revisedFrom());
  }

  /** Whether a gap is that of "do|n't" or "Tom|'s". */
  private static boolean isInWord(List<Token> sentence, int gap) {
    return gap > 0
        && gap < sentence.size()
        && sentence.get(gap - 1).span().end() == sentence.get(gap).span().start()
        && WordClass.of(sentence.get(gap - 1)) != WordClass.PUNCTUATION
        && WordClass.of(sentence.get(gap)) != WordClass.PUNCTUATION;
  }

  private static String classesAround(List<Token> sentence, int gap) {
    return classes(sentence.subList(Math.max(0, gap - 1), Math.min(sentence.size(), gap + 1)));
  }

  private static String operation(List<Token> old, List<Token> fresh) {
    if (old.isEmpty() || fresh.isEmpty()) {
      return old.isEmpty() ? "INSERT" : "DELETE";
    }
    return old.size() == fresh.size() ? Likeness.of(old.get(0), fresh.get(0)).name() : "REJOIN";
  }
}
