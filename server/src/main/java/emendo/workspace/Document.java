package emendo.workspace;

import emendo.text.Prose;

/** One text of a pair, ready to review. */
public record Document(Source source, Prose prose) {}
