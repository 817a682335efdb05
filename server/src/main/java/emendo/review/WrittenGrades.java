package emendo.review;

import static emendo.text.LearnerText.REVIEW;
import static java.util.stream.Collectors.joining;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import emendo.text.Internal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The marks that a tutor wrote in a note, as in "Well done. TR 6 CC 5 LR 6 GRA 5".
 *
 * @param rest the note without them
 * @param problems a sentence for each mark that is off its scale, and stays in the note
 */
@Internal
public record WrittenGrades(List<Grade> grades, String rest, List<String> problems) {
  private static final String NUMBER = "\\d{1,3}(?:[.,]\\d{1,2})?";
  private static final Pattern BETWEEN = Pattern.compile("[\\s,;|/·.•-]*(?:and\\s+)?");
  private static final Pattern BEFORE =
      Pattern.compile("(?i)(?:^|(?<=[.!?\\n]))\\h*(?:(?:marks|grades|scores|bands)\\h*:\\s*)?$");
  private static final Pattern AFTER = Pattern.compile("\\h*(?:[.!;]|(?=\\R)|$)");
  private static final int LONGEST_LABEL = 20;
  private static final LoadingCache<Criterion, Pattern> PATTERNS =
      Caffeine.newBuilder().maximumSize(100).executor(Runnable::run).build(WrittenGrades::pattern);

  private record Written(Criterion criterion, MatchResult match) {}

  /** Where no criteria are named, those of an exam are known by two or more of their marks. */
  public static WrittenGrades in(String note, List<Criterion> criteria) {
    if (note.isEmpty()) {
      return new WrittenGrades(List.of(), note, List.of());
    }
    if (!criteria.isEmpty()) {
      return read(note, criteria);
    }
    return Criterion.ofAllExams().stream()
        .map(exam -> read(note, exam))
        .filter(read -> read.grades.size() > 1)
        .max(Comparator.comparingInt(read -> read.grades.size()))
        .orElse(new WrittenGrades(List.of(), note, List.of()));
  }

  /** What was typed as marks and nothing else, which may be bare, in the criteria's order. */
  public static WrittenGrades typed(String text, List<Criterion> criteria) {
    String[] bare = text.strip().split("[,;]?\\s+");
    WrittenGrades named = in(text, criteria);
    WrittenGrades read =
        named.isEmpty() && bare.length == criteria.size()
            ? in(
                IntStream.range(0, bare.length)
                    .mapToObj(i -> criteria.get(i).code() + " " + bare[i])
                    .collect(joining(" ")),
                criteria)
            : named;
    return read.rest.isBlank() || text.isBlank() || !read.problems.isEmpty()
        ? read
        : new WrittenGrades(
            read.grades, read.rest, List.of(REVIEW.of("grade.unread", text.strip())));
  }

  boolean isEmpty() {
    return grades.isEmpty() && problems.isEmpty();
  }

  /** These, and the earlier ones for the criteria that these leave out. */
  List<Grade> over(WrittenGrades earlier) {
    Map<Criterion, Grade> all = new LinkedHashMap<>();
    Stream.concat(earlier.grades.stream(), grades.stream())
        .forEach(grade -> all.put(grade.criterion(), grade));
    return List.copyOf(all.values());
  }

  /** A mark counts beside another or as a sentence of its own, and not in "use language 2 ways". */
  private static WrittenGrades read(String note, List<Criterion> criteria) {
    Map<Criterion, Grade> grades = new LinkedHashMap<>();
    List<String> problems = new ArrayList<>();
    StringBuilder rest = new StringBuilder();
    int copied = 0;
    for (List<Written> row : rows(note, criteria)) {
      int start = row.get(0).match.start();
      int end = row.get(row.size() - 1).match.end();
      Optional<MatchResult> before =
          BEFORE
              .matcher(note)
              .region(Math.max(copied, start - LONGEST_LABEL), start)
              .useTransparentBounds(true)
              .results()
              .findFirst();
      Optional<MatchResult> after =
          AFTER
              .matcher(note)
              .region(end, note.length())
              .results()
              .findFirst()
              .filter(found -> found.start() == end);
      boolean standsAlone = before.isPresent() && after.isPresent();
      if (row.size() > 1 || standsAlone) {
        int known = problems.size();
        row.forEach(written -> add(written, grades, problems));
        if (standsAlone && problems.size() == known) {
          rest.append(note, copied, before.get().start());
          copied = after.get().end();
        }
      }
    }
    return new WrittenGrades(
        criteria.stream().filter(grades::containsKey).map(grades::get).toList(),
        rest.append(note, copied, note.length())
            .toString()
            .replaceAll("\\n\\s*\\n\\s*", "\n\n")
            .strip(),
        problems);
  }

  private static void add(Written written, Map<Criterion, Grade> grades, List<String> problems) {
    Criterion criterion = written.criterion;
    String value = written.match.group(1).replace(',', '.').replace("½", ".5");
    String scale = written.match.group(2);
    Integer max = criterion.max();
    if (max == null) {
      Integer own = scale == null ? null : Integer.valueOf(scale);
      grades.put(
          criterion, new Grade(new Criterion(criterion.code(), criterion.title(), own), value));
    } else if (Double.parseDouble(value) > max
        || (scale != null && Integer.parseInt(scale) != max)) {
      problems.add(REVIEW.of("grade.outside", written.match.group(), max));
    } else {
      grades.put(criterion, new Grade(criterion, value));
    }
  }

  /** The marks that follow each other, with only punctuation between them. */
  private static List<List<Written>> rows(String note, List<Criterion> criteria) {
    List<Written> all =
        criteria.stream()
            .flatMap(
                each ->
                    PATTERNS
                        .get(each)
                        .matcher(note)
                        .results()
                        .map(match -> new Written(each, match)))
            .sorted(Comparator.comparingInt(written -> written.match.start()))
            .toList();
    List<List<Written>> rows = new ArrayList<>();
    int end = 0;
    for (Written written : all) {
      if (written.match.start() >= end) {
        if (rows.isEmpty() || !BETWEEN.matcher(note).region(end, written.match.start()).matches()) {
          rows.add(new ArrayList<>());
        }
        rows.get(rows.size() - 1).add(written);
        end = written.match.end();
      }
    }
    return rows;
  }

  private static Pattern pattern(Criterion criterion) {
    String title =
        Stream.of(criterion.title().split("\\s+"))
            .map(
                word ->
                    word.equals("and")
                        ? "(?:and|&)"
                        : Pattern.quote(word).replace("isation", "\\Ei[sz]ation\\Q"))
            .collect(joining("\\s+"));
    String value =
        criterion.max() == null ? NUMBER + "|(?<=\\W)(?-i:[A-F])[+*-]?" : "\\d½|" + NUMBER;
    return Pattern.compile(
        "(?iu)(?<![\\p{L}\\p{N}])(?:%s|%s)[\\h:=–-]{0,4}(%s)(?:\\h?(?:/|out of)\\h?(\\d{1,3}))?(?![\\p{L}\\p{N}])"
            .formatted(title, Pattern.quote(criterion.code()), value));
  }
}
