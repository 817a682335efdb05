package emendo.report.word;

import emendo.text.Span;
import emendo.workspace.word.Layout;
import emendo.workspace.word.WordPackage;
import emendo.workspace.word.Xml;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.w3c.dom.Element;

/** Finds the fields, such as citations, whose text Word writes anew from a code. */
final class Fields {
  private final List<Field> fields = new ArrayList<>();

  /**
   * One field.
   *
   * @param code its marks and instructions, in order; or the one element of a simple field
   * @param span the text that it shows
   */
  record Field(List<Element> code, Span span) {
    /** What stands first of it in its paragraph. */
    Element first() {
      return holder(code.get(0));
    }

    Element last() {
      return holder(code.get(code.size() - 1));
    }

    /** A simple field has no runs for its code, so it is first rewritten as a complex one. */
    List<Element> codeRuns() {
      Element simple = code.get(0);
      if (!Xml.is(simple, "fldSimple")) {
        return code.stream().map(Runs::alone).toList();
      }
      Element instruction = Xml.create(simple, "r");
      Xml.setText(Xml.append(instruction, "instrText"), Xml.attribute(simple, "instr"));
      List<Element> runs =
          List.of(
              mark(simple, "begin"), instruction, mark(simple, "separate"), mark(simple, "end"));
      runs.subList(0, 3).forEach(run -> Xml.putBefore(simple, run));
      Xml.children(simple).stream()
          .filter(child -> !Xml.is(child, "fldData"))
          .forEach(child -> Xml.putBefore(simple, child));
      simple.getParentNode().replaceChild(runs.get(3), simple);
      return runs;
    }

    private static Element holder(Element part) {
      return Xml.is(part, "fldSimple") ? part : Runs.alone(part);
    }

    private static Element mark(Element peer, String type) {
      Element run = Xml.create(peer, "r");
      Xml.append(run, "fldChar", "fldCharType", type);
      return run;
    }
  }

  private record Open(List<Element> code, List<Span> shown) {}

  Fields(WordPackage file, Layout layout) {
    Map<Element, Span> spans = new HashMap<>();
    layout.pieces().forEach(piece -> spans.put(piece.element(), piece.span()));
    find(file.document(), spans);
    file.parts("footnotes", "endnotes").forEach(part -> find(part, spans));
  }

  List<Field> all() {
    return fields;
  }

  /** The outermost field that ends where a span does, and does not hold its words. */
  Optional<Field> endingWith(Span span) {
    return fields.stream()
        .filter(field -> field.span.end() == span.end())
        .filter(field -> span.isEmpty() || !field.span.contains(span))
        .reduce((inner, outer) -> outer);
  }

  Optional<Field> startingAt(int offset) {
    return fields.stream()
        .filter(field -> field.span.start() == offset)
        .reduce((inner, outer) -> outer);
  }

  /** LibreOffice prints a comment that ends within a field as part of the field's text. */
  void moveCommentsOut() {
    for (Field field : fields) {
      Element last = field.last();
      List<Element> inside = Xml.children(last);
      if (!Xml.is(last, "fldSimple")) {
        List<Element> line = Xml.children(last.getParentNode());
        int first = line.indexOf(field.first());
        inside = first < 0 ? List.of() : line.subList(first, line.indexOf(last));
      }
      for (Element each : inside) {
        if (Xml.is(each, "commentRangeStart")) {
          Xml.putBefore(field.first(), each);
        } else if (Xml.is(each, "commentRangeEnd")
            || Xml.child(each, "commentReference").isPresent()) {
          Xml.putAfter(last, each);
          last = each;
        }
      }
    }
  }

  private void find(Element part, Map<Element, Span> spans) {
    Deque<Open> open = new ArrayDeque<>();
    for (Element element : Xml.below(part)) {
      String type = Xml.attribute(element, "fldCharType");
      if (type.equals("begin")) {
        open.push(new Open(new ArrayList<>(), new ArrayList<>()));
      }
      if (Xml.is(element, "fldSimple")) {
        add(
            List.of(element),
            Xml.below(element).stream().filter(spans::containsKey).map(spans::get).toList());
      } else if (spans.containsKey(element)) {
        open.forEach(field -> field.shown.add(spans.get(element)));
      } else if (Xml.is(element, "fldChar", "instrText")) {
        open.forEach(field -> field.code.add(element));
      }
      if (type.equals("end") && !open.isEmpty()) {
        Open ended = open.pop();
        add(ended.code, ended.shown);
      }
    }
  }

  private void add(List<Element> code, List<Span> shown) {
    shown.stream().reduce(Span::union).ifPresent(span -> fields.add(new Field(code, span)));
  }
}
