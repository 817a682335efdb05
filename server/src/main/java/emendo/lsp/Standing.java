package emendo.lsp;

import emendo.text.BadInputException;
import java.util.List;

/**
 * Where the reviews of one document stand.
 *
 * @param outcomes the latest of each pair that has one
 * @param settled whether all of them are of the texts as they are now
 */
record Standing(List<Link> links, List<Outcome> outcomes, boolean settled) {
  List<Outcome.Reviewed> reviewed() {
    return outcomes.stream()
        .filter(Outcome.Reviewed.class::isInstance)
        .map(Outcome.Reviewed.class::cast)
        .toList();
  }

  List<Outcome.Held> held() {
    return outcomes.stream()
        .filter(Outcome.Held.class::isInstance)
        .map(Outcome.Held.class::cast)
        .distinct()
        .toList();
  }

  boolean asksQuestions() {
    return links.stream().anyMatch(Link::asksQuestions);
  }

  /** The reviews that a command acts on, or the reason why there is none. */
  List<Outcome.Reviewed> require() {
    if (reviewed().isEmpty()) {
      throw new BadInputException(
          held().isEmpty()
              ? "This text has no revision or reference yet."
              : held().get(0).message());
    }
    return reviewed();
  }
}
