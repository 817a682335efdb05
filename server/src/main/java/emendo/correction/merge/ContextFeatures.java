package emendo.correction.merge;

import static emendo.correction.edit.Features.at;
import static emendo.correction.edit.Features.classes;
import static emendo.correction.edit.Features.shapes;
import static emendo.correction.edit.Features.tags;
import static emendo.correction.edit.Features.words;

import emendo.correction.align.Region;
import emendo.correction.edit.Features;
import emendo.correction.edit.Likeness;
import emendo.correction.edit.SentencePair;
import emendo.correction.edit.WordClass;
import emendo.correction.type.TypeRules;
import emendo.text.Token;
import java.util.ArrayList;
import java.util.List;

/** What the merger knows beyond the paper: each edit in context, and each candidate as a whole. */
final class ContextFeatures {
  /**
   * One basic edit, described from coarse to fine.
   *
   * @param operation insertion, deletion, rejoining, or how the new word is like the old
   * @param code the error code that it would have as a correction of its own
   */
  private record View(String operation, String classes, String code, String shapes, String words) {}

  private final SentencePair pair;
  private final List<Region> edits;
  private final List<View> views = new ArrayList<>();

  ContextFeatures(SentencePair pair, List<Region> edits) {
    this.pair = pair;
    this.edits = edits;
    for (Region edit : edits) {
      List<Token> old = pair.removed(edit);
      List<Token> fresh = pair.added(edit);
      String operation = operation(old, fresh);
      views.add(
          new View(
              operation,
              String.join(" ", operation, classes(old), classes(fresh)),
              TypeRules.select(pair.change(edit)),
              String.join(">", shapes(old), shapes(fresh)),
              String.join(">", words(old), words(fresh))));
    }
  }

  /** Features of merging an edit with the next. */
  void addJoin(int index, Features features) {
    View one = views.get(index);
    View two = views.get(index + 1);
    Region between = edits.get(index).until(edits.get(index + 1));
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
    features.add("first-words", gap, one.words);
    features.add("second-words", gap, two.words);
    if (gap > 0) {
      List<Token> kept = pair.removed(between);
      features.add("between", classes(kept));
      features.add("between-shape", shapes(kept), one.operation, two.operation);
      features.add("between-codes", classes(kept), one.code, two.code);
    } else {
      Region next = edits.get(index + 1);
      features.add(
          "glued",
          isGlued(pair.draft(), next.from()),
          isGlued(pair.revised(), next.revisedFrom()),
          one.operation,
          two.operation);
      features.add(
          "seam",
          classesAround(pair.draft(), next.from()),
          classesAround(pair.revised(), next.revisedFrom()));
      features.add(
          "run", touchesBefore(index), touchesAfter(index + 1), one.operation, two.operation);
    }
  }

  /** Features of taking edits {@code first} to {@code last} as one whole correction. */
  void addGroup(int first, int last, Features features) {
    Region region = edits.get(first).through(edits.get(last));
    List<Token> old = pair.removed(region);
    List<Token> fresh = pair.added(region);
    int count = Math.min(last - first + 1, 5);
    String code = first == last ? views.get(first).code : TypeRules.select(pair.change(region));
    int kept = 0;
    for (int i = first; i < last; i++) {
      kept += edits.get(i + 1).from() - edits.get(i).to();
    }
    String form = first == last ? "single" : kept > 0 ? "gapped" : "solid";
    features.add("group", form, count);
    features.add("group-code", form, code);
    features.add("group-code-size", form, code, count);
    features.add("group-edges", form, code, touchesBefore(first), touchesAfter(last));
    features.add("group-lengths", form, Math.min(old.size(), 5), Math.min(fresh.size(), 5));
    features.add("group-classes", classes(old), classes(fresh));
    features.add("group-tags", tags(old), tags(fresh));
    features.add("group-shapes", shapes(old), shapes(fresh));
    features.add("group-words", words(old), words(fresh));
    features.add("group-old", form, words(old));
    features.add("group-new", form, words(fresh));
    features.add("group-old-shape", form, shapes(old));
    features.add("group-new-shape", form, shapes(fresh));
    features.add("group-old-class", form, classes(old), Math.min(fresh.size(), 3));
    features.add("group-new-class", form, classes(fresh), Math.min(old.size(), 3));
    features.add("group-before", form, code, classes(at(pair.revised(), region.revisedFrom() - 1)));
    features.add("group-after", form, code, classes(at(pair.revised(), region.revisedTo())));
    if (first < last) {
      features.add("group-ends", form, views.get(first).classes, views.get(last).classes);
      features.add("group-parts", code, views.get(first).code, views.get(last).code, count);
      addOrder(first, last, form, features);
    }
  }

  /** How far the group is a matter of word order: which of its words come back elsewhere in it. */
  private void addOrder(int first, int last, String form, Features features) {
    List<Token> removed = new ArrayList<>();
    List<Token> added = new ArrayList<>();
    for (Region edit : edits.subList(first, last + 1)) {
      removed.addAll(pair.removed(edit));
      added.addAll(pair.added(edit));
    }
    int moved = 0;
    for (int i = first; i <= last; i++) {
      moved += returns(i, first, last) ? 1 : 0;
    }
    boolean opens = moves(first, first, last);
    boolean closes = moves(last, first, last);
    features.addIf(PaperFeatures.sameWords(removed, added), "permutation", form);
    features.add("moved", form, Math.min(moved, 3), Math.min(last - first + 1 - moved, 4));
    features.add("moved-ends", form, opens, closes);
    features.addIf(moved > 0 && !opens, "unmoved-first", form, views.get(first).code);
    features.addIf(moved > 0 && !closes, "unmoved-last", form, views.get(last).code);
    features.addIf(opens, "moved-first", form, closes, views.get(first).classes);
    features.addIf(closes, "moved-last", form, opens, views.get(last).classes);
  }

  /** Whether some word that the edits remove is one that they add elsewhere. */
  boolean movesWords(int first, int last) {
    for (int i = first; i <= last; i++) {
      if (returns(i, first, last)) {
        return true;
      }
    }
    return false;
  }

  private boolean moves(int index, int first, int last) {
    for (int other = first; other <= last; other++) {
      if (passes(index, other) || passes(other, index)) {
        return true;
      }
    }
    return false;
  }

  private boolean returns(int index, int first, int last) {
    for (int other = first; other <= last; other++) {
      if (passes(index, other)) {
        return true;
      }
    }
    return false;
  }

  private boolean passes(int from, int to) {
    if (from == to || edits.get(from).length() == 0 || edits.get(to).revisedLength() == 0) {
      return false;
    }
    Token old = pair.draft().get(edits.get(from).from());
    Token fresh = pair.revised().get(edits.get(to).revisedFrom());
    return old.lemma().equals(fresh.lemma())
        || old.word().equalsIgnoreCase(fresh.word())
        || (WordClass.of(fresh).isContent()
            && old.word().regionMatches(true, 0, fresh.word(), 0, 4));
  }

  private boolean touchesBefore(int index) {
    return index > 0 && edits.get(index - 1).to() == edits.get(index).from();
  }

  private boolean touchesAfter(int index) {
    return index + 1 < edits.size() && touchesBefore(index + 1);
  }

  private static boolean isGlued(List<Token> sentence, int gap) {
    return gap > 0
        && gap < sentence.size()
        && sentence.get(gap - 1).span().end() == sentence.get(gap).span().start();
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
