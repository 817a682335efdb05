package emendo.review;

import java.util.List;

/**
 * A draft's prose with the tutor's marks, nothing hidden. It is what handing back freezes, so that
 * neither a newer model nor a change of mind moves a student's marks.
 *
 * @param reveal how much of it the student may see
 * @param oneMore whether the student may ask for one step more
 */
public record Marking(
    String draft,
    List<Mark> marks,
    String comment,
    boolean unrelated,
    List<String> notices,
    Reveal reveal,
    boolean oneMore) {}
