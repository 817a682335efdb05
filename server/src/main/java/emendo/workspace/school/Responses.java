package emendo.workspace.school;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import emendo.text.BadInputException;
import emendo.text.Internal;
import emendo.workspace.FileName;
import emendo.workspace.Roster;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a form, with one text for each student.
 *
 * @param passedOver a sentence on each row that is not needed
 * @param unclear a sentence on each row that only the tutor can decide about
 */
@Internal
public record Responses(List<Response> chosen, List<String> passedOver, List<String> unclear) {

  /** What to do with several responses from one address, or under one name without an address. */
  public enum Repeats {
    FIRST,
    LAST,
    ALL
  }

  /**
   * One student's text.
   *
   * @param row as a spreadsheet numbers it
   * @param address their e-mail address, or empty
   */
  public record Response(int row, String name, String address, String time, String text) {
    private Response named(String other) {
      return new Response(row, other, address, time, text);
    }
  }

  /** {@code anonymous} calls each student after their row. */
  public static Responses of(
      FormColumns form, FormQuestions questions, @Nullable Repeats repeats, boolean anonymous) {
    if (!anonymous && !form.namesStudents()) {
      throw new BadInputException(
          "No column gives the students' names or addresses. Name one with --name, or give --anonymous. The columns are %s."
              .formatted(form.describe(form.answers())));
    }
    Responses all = new Responses(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    List<Response> given = new ArrayList<>();
    for (int i = 0; i < form.table().rows().size(); i++) {
      List<String> cells = form.table().rows().get(i);
      int row = i + 2;
      String address = anonymous ? "" : form.addressIn(cells);
      String typed = anonymous ? "Row " + row : form.nameIn(cells);
      String name = typed.isEmpty() ? address.replaceFirst("@.*", "") : typed;
      String text = questions.textIn(cells);
      if (!text.isEmpty()) {
        if (name.isEmpty()) {
          all.passedOver.add("Row %1$d has no name, and is called \"Row %1$d\".".formatted(row));
        }
        String time = form.time().map(cells::get).orElse("").strip();
        given.add(new Response(row, name.isEmpty() ? "Row " + row : name, address, time, text));
      } else if (!cells.stream().allMatch(String::isBlank)) {
        all.passedOver.add("Row %d (%s) was passed over. It has no text.".formatted(row, name));
      }
    }
    Timestamps times = new Timestamps(given.stream().map(Response::time).toList());
    given.stream()
        .collect(groupingBy(Responses::author, LinkedHashMap::new, toList()))
        .values()
        .forEach(own -> all.choose(inOrder(own, times), repeats));
    return all;
  }

  private static String author(Response response) {
    return response.address.isEmpty() ? Roster.key(FileName.safe(response.name)) : response.address;
  }

  /** Rows are in the order of sending, unless someone has sorted them. */
  private static List<Response> inOrder(List<Response> responses, Timestamps times) {
    List<Response> ordered = new ArrayList<>();
    for (Response response : responses) {
      int place = ordered.size();
      while (place > 0 && times.isEarlier(response.time, ordered.get(place - 1).time)) {
        place--;
      }
      ordered.add(place, response);
    }
    return ordered;
  }

  private void choose(List<Response> own, @Nullable Repeats repeats) {
    Response first = own.get(0);
    if (repeats == Repeats.ALL) {
      for (int i = 0; i < own.size(); i++) {
        chosen.add(i == 0 ? first : own.get(i).named(first.name + " (" + (i + 1) + ")"));
      }
    } else if (repeats == null
        && first.address.isEmpty()
        && own.stream().anyMatch(other -> !other.text.equals(first.text))) {
      unclear.add(
          "Rows %s are all by \"%s\", and were left out. If that is one student, give --repeats last or first. If they are namesakes, give --repeats all."
              .formatted(
                  own.stream()
                      .map(each -> String.valueOf(each.row))
                      .collect(Collectors.joining(", ")),
                  first.name));
    } else {
      Response taken = repeats == Repeats.FIRST ? first : own.get(own.size() - 1);
      chosen.add(taken.named(first.name));
      own.stream()
          .filter(other -> other.row != taken.row)
          .forEach(
              other ->
                  passedOver.add(
                      "Row %d (%s) was passed over. Their response in row %d counts."
                          .formatted(other.row, first.name, taken.row)));
    }
  }
}
