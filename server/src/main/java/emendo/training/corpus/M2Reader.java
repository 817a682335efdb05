package emendo.training.corpus;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the M2 format of the CoNLL shared tasks: a sentence a block, by its first annotator. */
final class M2Reader {
  private static final Pattern SPAN = Pattern.compile("A (-?\\d{1,9}) (-?\\d{1,9})");
  private static final Pattern TYPE_AND_CORRECTION =
      Pattern.compile("\\|{3}(.*?)\\|{3}(.*?)(?:\\|{3}[^|]*\\|{3}[^|]*\\|{3}([^|]*))");

  private record Annotation(int from, int to, String label, String correction, String annotator) {
    /** NUCLE marks a passage of unclear meaning with an empty correction, which is no deletion. */
    boolean mends() {
      return from >= 0 && !label.equals("noop") && !(label.equals("Um") && correction.isEmpty());
    }
  }

  private M2Reader() {}

  static List<MarkedText> read(Path file, String content) {
    List<MarkedText> texts = new ArrayList<>();
    List<String> lines = content.lines().map(String::strip).toList();
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      if (line.isEmpty()) {
        continue;
      }
      if (!line.equals("S") && !line.startsWith("S ")) {
        throw Corpus.malformed(file, i + 1, "expected a sentence, which starts with \"S \"");
      }
      // Offsets count what single spaces set apart, even where that is nothing.
      List<String> words = List.of(line.substring(Math.min(2, line.length())).split(" "));
      List<Annotation> annotations = new ArrayList<>();
      while (i + 1 < lines.size() && lines.get(i + 1).startsWith("A ")) {
        i++;
        annotations.add(annotation(lines.get(i), words.size(), file, i + 1));
      }
      texts.add(sentence(words, annotations));
    }
    return texts;
  }

  private static Annotation annotation(String line, int words, Path file, int number) {
    Matcher span = SPAN.matcher(line);
    Matcher rest = TYPE_AND_CORRECTION.matcher(line);
    if (!span.lookingAt() || !rest.region(span.end(), line.length()).matches()) {
      throw Corpus.malformed(
          file, number, "expected A START END|||TYPE|||CORRECTION|||REQUIRED|||-NONE-|||ANNOTATOR");
    }
    int from = Integer.parseInt(span.group(1));
    int to = Integer.parseInt(span.group(2));
    if (to < from || to > words || (from < 0 && to != -1)) {
      throw Corpus.malformed(file, number, from + " to " + to + " is not a span of the sentence");
    }
    String correction = rest.group(2).split("\\|\\|", -1)[0].replace("-NONE-", "").strip();
    return new Annotation(from, to, rest.group(1), correction, rest.group(3));
  }

  private static MarkedText sentence(List<String> words, List<Annotation> annotations) {
    List<Annotation> marked =
        annotations.stream()
            .filter(each -> each.annotator.equals(annotations.get(0).annotator) && each.mends())
            .sorted(Comparator.comparingInt(Annotation::from).thenComparingInt(Annotation::to))
            .toList();
    MarkedWords text = new MarkedWords();
    int copied = 0;
    for (Annotation next : marked) {
      if (next.from >= copied) {
        text.keep(words.subList(copied, next.from));
        text.mark(
            words.subList(next.from, next.to), List.of(next.correction.split(" ")), next.label);
        copied = next.to;
      }
    }
    text.keep(words.subList(copied, words.size()));
    return text.build();
  }
}
