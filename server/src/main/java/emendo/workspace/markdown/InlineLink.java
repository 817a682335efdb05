package emendo.workspace.markdown;

import emendo.text.Edit;
import emendo.text.Span;
import emendo.text.Tokenizer;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A link, which no fix may break.
 *
 * @param text where its words stand in the prose
 * @param essential what must stay in the source: the target, or all of a link that its words name
 */
record InlineLink(Span text, Span essential) {

  /** Whether a fix keeps the link, or takes it away only because its words are left out. */
  boolean survives(MarkdownProse prose, Edit edit, Edit inSource) {
    Span window = essential.union(inSource.span());
    String before = window.of(prose.source());
    String after =
        Edit.applyAll(
            before,
            List.of(new Edit(inSource.span().shift(-window.start()), inSource.replacement())));
    Pattern kept = Pattern.compile(Pattern.quote(essential.of(prose.source())));
    return kept.matcher(after).results().count() >= kept.matcher(before).results().count()
        || (edit.span().contains(text)
            && !edit.replacement().contains(text.of(prose.text()))
            && Tokenizer.words(edit.replacement()).size()
                < Tokenizer.words(edit.span().of(prose.text())).size());
  }
}
