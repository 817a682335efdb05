package emendo.text;

/** A text without markup. */
record PlainProse(String text) implements BareProse {}
