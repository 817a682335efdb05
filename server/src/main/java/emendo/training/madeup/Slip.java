package emendo.training.madeup;

import java.util.List;

/** One mistake: what a learner writes in place of the next {@code length} right words. */
record Slip(int length, List<String> written) {}
