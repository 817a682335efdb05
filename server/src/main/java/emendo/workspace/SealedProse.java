package emendo.workspace;

import emendo.text.BareProse;
import emendo.text.Span;
import java.util.List;

/** A reference as a handout holds it: without its markup, but with its lists. */
record SealedProse(String text, List<Span> bullets) implements BareProse {}
