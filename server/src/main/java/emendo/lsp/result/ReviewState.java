package emendo.lsp.result;

import static emendo.text.LearnerText.EDITOR;

import emendo.text.BadInputException;
import emendo.text.Internal;
import java.util.List;

/**
 * Where the reviews of one document stand.
 *
 * @param outcomes the latest of each pair that has one
 * @param settled whether all of them are of the texts as they are now
 */
@Internal
public record ReviewState(List<Link> links, List<Outcome> outcomes, boolean settled) {
  public List<Outcome.Reviewed> reviewed() {
    return Outcome.among(outcomes, Outcome.Reviewed.class);
  }

  public List<Outcome.Held> held() {
    return Outcome.among(outcomes, Outcome.Held.class).stream().distinct().toList();
  }

  public boolean asksQuestions() {
    return links.stream().anyMatch(Link::asksQuestions);
  }

  /** The reviews that a command acts on, or the reason why there is none. */
  public List<Outcome.Reviewed> require() {
    if (reviewed().isEmpty()) {
      throw new BadInputException(
          held().isEmpty() ? EDITOR.of("partner.none") : held().get(0).message());
    }
    return reviewed();
  }
}
