package emendo.correction.explanation;

/** What a learner reads about one correction. */
public record Explanation(String title, String text) {}
