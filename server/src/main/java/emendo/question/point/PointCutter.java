package emendo.question.point;

import emendo.question.coverage.Submission;
import emendo.question.model.Judge;
import emendo.question.words.Brackets;
import emendo.question.words.JoinedText;
import emendo.question.words.Sentence;
import emendo.question.words.Sentences;
import emendo.question.words.WordSpans;
import emendo.question.words.Words;
import emendo.text.Cancellation;
import emendo.text.Internal;
import emendo.text.Span;
import emendo.text.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Cuts a reference into what a teacher would tick: clauses and the items of lists. */
@Internal
public final class PointCutter {
  /** In a longer reference, a sentence is detail enough. */
  private static final int MOST_SENTENCES = 40;

  private PointCutter() {}

  /** In text order, without those that are optional throughout. They never depend on an answer. */
  public static List<Span> cut(
      String reference,
      List<Span> listed,
      Submission submission,
      Judge judge,
      Cancellation cancellation) {
    List<Span> items = listed.isEmpty() ? Sentences.listItems(reference) : listed;
    List<Span> points = new ArrayList<>();
    for (Sentence sentence : submission.reference()) {
      cancellation.check();
      JoinedText text = new JoinedText(List.of(sentence));
      List<Span> words = WordSpans.of(text.text()).stream().map(text::toSource).toList();
      if (words.isEmpty()) {
        continue;
      }
      Span whole = words.get(0).union(words.get(words.size() - 1));
      Optional<Span> item = items.stream().filter(whole::overlaps).findFirst();
      if (item.isPresent()) {
        boolean goesOn = !points.isEmpty() && item.get().overlaps(points.get(points.size() - 1));
        points.add(goesOn ? points.remove(points.size() - 1).union(whole) : whole);
      } else {
        List<Span> clauses =
            submission.reference().size() > MOST_SENTENCES
                ? List.of()
                : judge.cut(text.text(), cancellation).stream()
                    .flatMap(clause -> itemsOf(text.toSource(clause), sentence).stream())
                    .map(clause -> withoutLastLink(clause, sentence))
                    .toList();
        points.addAll(clauses.isEmpty() ? List.of(whole) : withoutScraps(clauses, sentence));
      }
    }
    return points.stream()
        .filter(
            point ->
                submission.within(point).stream()
                    .anyMatch(word -> Words.isWord(word) && submission.isRequired(word)))
        .map(point -> Brackets.balanced(point, reference))
        .toList();
  }

  /**
   * The judge often leaves "lentils, carrots and two onions" in one piece, or cuts only at "and".
   */
  private static List<Span> itemsOf(Span clause, Sentence sentence) {
    List<List<Token>> items = new ArrayList<>(List.of(new ArrayList<>()));
    StringBuilder joints = new StringBuilder();
    for (Token token : sentence.within(clause)) {
      if (token.word().matches(",|and")) {
        joints.append(token.word());
        items.add(new ArrayList<>());
      } else {
        items.get(items.size() - 1).add(token);
      }
    }
    items.removeIf(List::isEmpty);
    boolean lastFollows =
        sentence.within(new Span(clause.end(), sentence.span().end())).stream()
            .limit(1)
            .anyMatch(next -> next.word().equals("and"));
    boolean series =
        (joints + (lastFollows ? "and" : "")).matches(",+and")
            && items.size() > (lastFollows ? 1 : 2)
            && items.stream().allMatch(item -> Words.isNoun(item.get(item.size() - 1)))
            && items.stream().skip(1).flatMap(List::stream).noneMatch(Words::isFinite);
    return series ? items.stream().map(Words::span).toList() : List.of(clause);
  }

  private static Span withoutLastLink(Span clause, Sentence sentence) {
    List<Token> words = sentence.within(clause).stream().filter(Words::isWord).toList();
    int last = words.size() - 1;
    return last > 0 && Words.hasTag(words.get(last), "CC")
        ? new Span(clause.start(), words.get(last - 1).span().end())
        : clause;
  }

  /** A piece that says nothing alone, such as "He", joins its neighbour. */
  private static List<Span> withoutScraps(List<Span> clauses, Sentence sentence) {
    Predicate<Span> isScrap =
        clause ->
            sentence.within(clause).stream()
                .noneMatch(word -> Words.isContent(word) || Words.isNegation(word));
    List<Span> points = new ArrayList<>();
    for (int i = 0; i < clauses.size(); i++) {
      Span clause = clauses.get(i);
      boolean joins =
          i > 0
              && (isScrap.test(points.get(points.size() - 1))
                  || (i == clauses.size() - 1 && isScrap.test(clause)));
      points.add(joins ? points.remove(points.size() - 1).union(clause) : clause);
    }
    return points;
  }
}
