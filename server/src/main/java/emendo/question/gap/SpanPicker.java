package emendo.question.gap;

import emendo.question.syntax.Nominal;
import emendo.question.syntax.Syntax;
import emendo.question.words.CommonGround;
import emendo.question.words.Words;
import java.util.List;
import java.util.Optional;

/**
 * Picks a sentence's constituents, but for the whole and for function words, as the paper does.
 *
 * @deprecated the judge picks the gaps, and the writer words their questions.
 */
@Deprecated
public final class SpanPicker {
  private SpanPicker() {}

  /** The facts come without drafts. */
  @SuppressWarnings("UnusedVariable")
  public static List<Fact> pick(Syntax syntax, CommonGround ground, Optional<Nominal> earlier) {
    int all = Words.content(syntax.tree().tokens()).size();
    Fact.Topic detail = Fact.Topic.DETAIL;
    return syntax
        .tree()
        .descendants()
        .filter(phrase -> phrase.is("NP", "VP", "PP", "ADJP", "ADVP", "SBAR"))
        .map(each -> new Fact(detail, each.span(), Words.content(each.tokens()), List.of(), "", 0))
        .filter(fact -> !fact.keys().isEmpty() && fact.keys().size() < all)
        .distinct()
        .toList();
  }
}
