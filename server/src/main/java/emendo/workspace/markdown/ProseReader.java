package emendo.workspace.markdown;

import emendo.text.Span;
import emendo.workspace.markdown.Markdown.Format;
import emendo.workspace.markdown.Markdown.Look;
import emendo.workspace.markdown.Segment.Context;
import emendo.workspace.markdown.Segment.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.BulletList;
import org.commonmark.node.Code;
import org.commonmark.node.Delimited;
import org.commonmark.node.Emphasis;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.Link;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.SourceSpan;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import org.jspecify.annotations.Nullable;

/** Walks a parsed document and cuts its source into segments. */
final class ProseReader {
  private static final Parser ENTITIES = Parser.builder().build();
  private static final Pattern NUMBER = Pattern.compile("(\\d{1,9})([.)])");
  private static final Pattern CHECKBOX = Pattern.compile("\\[[ xX]]\\h+");
  private static final Pattern LINE_BREAK_TAG = Pattern.compile("(?i)<br\\s*/?>");
  private static final Pattern NOT_PLAIN =
      Pattern.compile(
          "\\\\(?<escaped>\\p{Punct})|(?<entity>&#?\\w{1,32};)|(?<address>https?://\\S*[\\w/])|\\[\\^[\\w-]{1,40}]:?"
              + "|\\[(?<name>[\\p{L}\\p{N} ,.'’-]{1,100}+)](?:\\[])?");

  private final String source;
  private final String newline;
  private final StringBuilder text = new StringBuilder();
  private final List<Segment> segments = new ArrayList<>();
  private final List<Format> formats = new ArrayList<>();
  private final NavigableMap<Integer, InlineLink> links = new TreeMap<>();
  private final LinkNames linkNames;
  private Context context = new Context(" ", null, false, false);
  private int read;
  private @Nullable Node lastBlock;
  private boolean afterNumber;
  private boolean afterLineBreak;

  ProseReader(String source, Node document) {
    this.source = source;
    newline = source.contains("\r\n") ? "\r\n" : "\n";
    linkNames = LinkNames.in(source, document);
    readBlocks(document);
  }

  MarkdownProse prose() {
    List<Span> bullets =
        formats.stream().filter(format -> format.look() == Look.BULLET).map(Format::span).toList();
    return new MarkdownProse(source, text.toString(), segments, newline, bullets, links);
  }

  List<Format> formats() {
    return formats;
  }

  private void readBlocks(Node parent) {
    for (Node node = parent.getFirstChild(); node != null; node = node.getNext()) {
      if (node instanceof OrderedList) {
        readNumberedItems(node);
      } else if (!(node instanceof Paragraph
          || node instanceof Heading
          || node instanceof TableCell)) {
        readBlocks(node);
      } else if (holdsProse(node)) {
        readBlock(node);
      }
    }
  }

  /** Numbers stay as typed, since a student may skip one; but "1. 1. 1." counts up. */
  private void readNumberedItems(Node list) {
    int typedBefore = -1;
    int number = 0;
    for (Node item = list.getFirstChild(); item != null; item = item.getNext()) {
      Matcher marker =
          NUMBER.matcher(source).region(Math.max(read, span(item).start()), span(item).end());
      if (marker.find()) {
        int typed = Integer.parseInt(marker.group(1));
        number = typed == typedBefore ? number + 1 : typed;
        typedBefore = typed;
        startBlock(item, marker.start());
        add(Kind.NUMBER, number + marker.group(2), marker.start(), marker.end());
        afterNumber = true;
      }
      readBlocks(item);
      afterNumber = false;
    }
  }

  private void readBlock(Node block) {
    int start = Math.max(read, span(block.getFirstChild()).start());
    Matcher marker = CHECKBOX.matcher(source).region(start, span(block).end());
    startBlock(
        block, block.getFirstChild() instanceof Text && marker.lookingAt() ? marker.end() : start);
    int from = text.length();
    readInlines(block);
    if (block instanceof Heading heading) {
      format(from, heading.getLevel() == 1 ? Look.TITLE : Look.HEADING);
    } else if (block instanceof TableCell cell && cell.isHeader()) {
      format(from, Look.BOLD);
    } else if (block.getParent() instanceof BlockQuote) {
      format(from, Look.QUOTE);
    } else if (block.getPrevious() == null && block.getParent().getParent() instanceof BulletList) {
      format(from, Look.BULLET);
    }
  }

  private void startBlock(Node block, int start) {
    afterLineBreak = false;
    if (afterNumber) {
      add(Kind.SYMBOL, " ", read, start);
      afterNumber = false;
    } else {
      boolean inTable = block instanceof TableCell;
      boolean isHeading = block instanceof Heading;
      context =
          new Context(
              inTable || isHeading ? " " : blockBreak(block, start),
              isHeading ? span(block) : null,
              inTable,
              false);
      add(
          followsItsLike(block) ? Kind.JOINT : Kind.BOUNDARY,
          segments.isEmpty() ? "" : "\n\n",
          read,
          start);
    }
    lastBlock = block;
  }

  private String blockBreak(Node block, int start) {
    SourceSpan first = block.getSourceSpans().get(0);
    String prefix = source.substring(first.getInputIndex() - first.getColumnIndex(), start);
    boolean startsItem =
        block instanceof ListItem
            || (block.getPrevious() == null && block.getParent() instanceof ListItem);
    if (block.getParent() instanceof FootnoteParser.Footnote) {
      return newline + newline + FootnoteParser.INDENT;
    }
    if (startsItem) {
      return newline + prefix;
    }
    String quotes = prefix.isBlank() ? "" : prefix.replaceAll("[^>]", " ").stripTrailing();
    return newline + quotes + newline + (prefix.isBlank() ? prefix : quotes + " ");
  }

  private boolean followsItsLike(Node block) {
    if (!(lastBlock instanceof Paragraph)
        || !(block instanceof Paragraph || block instanceof ListItem)) {
      return false;
    }
    Node item =
        block instanceof Paragraph && block.getPrevious() == null ? block.getParent() : block;
    return lastBlock.getNext() == null
        ? item instanceof ListItem && item.equals(lastBlock.getParent().getNext())
        : lastBlock.getNext().equals(block);
  }

  private void readInlines(Node parent) {
    for (Node node = parent.getFirstChild(); node != null; node = node.getNext()) {
      if (node instanceof SoftLineBreak || node instanceof HardLineBreak) {
        afterLineBreak = true;
      } else if (node instanceof Text) {
        node.getSourceSpans().forEach(line -> readText(line.getInputIndex(), end(line)));
      } else if (node instanceof Code) {
        readCode(node);
      } else if (node instanceof Delimited emphasis) {
        readEmphasis(node, emphasis.getOpeningDelimiter().length());
      } else if (isLinkWithText(node)) {
        readLink(node);
      } else {
        Span span = span(node);
        boolean breaks = LINE_BREAK_TAG.matcher(span.of(source)).matches();
        add(breaks ? Kind.SYMBOL : Kind.FIXED, breaks ? " " : "", span.start(), span.end());
      }
    }
  }

  private void readText(int start, int end) {
    int from = Math.min(Math.max(read, start), end);
    if (mayHoldMarkup(from, end)) {
      Matcher special = NOT_PLAIN.matcher(source).region(from, end);
      while (special.find()) {
        String name = special.group("name");
        if (name != null && !linkNames.hasOneLike(name)) {
          continue;
        }
        copy(Kind.TEXT, from, special.start());
        from = special.end();
        if (name != null) {
          readLinkWithoutTarget(new Span(special.start(), from), name.length());
        } else if (special.group("address") != null) {
          copy(Kind.VERBATIM, special.start(), from);
        } else if (special.group("escaped") != null) {
          add(Kind.SYMBOL, special.group("escaped"), special.start(), from);
        } else if (special.group("entity") != null) {
          add(Kind.SYMBOL, decode(special.group()), special.start(), from);
        } else {
          add(Kind.FIXED, "", special.start(), from);
        }
      }
    }
    copy(Kind.TEXT, from, end);
  }

  private boolean mayHoldMarkup(int from, int to) {
    for (int i = from; i < to; i++) {
      char c = source.charAt(i);
      if (c == '\\' || c == '&' || c == '/' || c == '[') {
        return true;
      }
    }
    return false;
  }

  private static String decode(String entity) {
    return ENTITIES.parse(entity).getFirstChild().getFirstChild() instanceof Text decoded
        ? decoded.getLiteral()
        : " ";
  }

  private void readCode(Node code) {
    Span all = span(code);
    int ticks = 1;
    while (source.charAt(all.start() + ticks) == '`') {
      ticks++;
    }
    Context outside = open(all.start(), all.start() + ticks, true);
    int from = text.length();
    for (SourceSpan line : code.getSourceSpans()) {
      afterLineBreak = line.getInputIndex() > read;
      copy(
          Kind.VERBATIM,
          Math.max(read, line.getInputIndex()),
          Math.min(end(line), all.end() - ticks));
    }
    format(from, Look.CODE);
    close(outside, all.end() - ticks, all.end());
  }

  private void readEmphasis(Node node, int width) {
    Span all = span(node);
    Context outside = open(all.start(), all.start() + width, false);
    int from = text.length();
    readInlines(node);
    format(
        from,
        node instanceof StrongEmphasis
            ? Look.BOLD
            : node instanceof Emphasis ? Look.ITALIC : Look.STRUCK);
    close(outside, all.end() - width, all.end());
  }

  private void readLink(Node link) {
    Span all = span(link);
    if (source.indexOf(']', all.start()) + 1 == all.end() && LinkNames.isCitation(all.of(source))) {
      copy(Kind.TEXT, all.start(), all.end());
      return;
    }
    Context outside = open(all.start(), all.start() + 1, false);
    int from = text.length();
    readInlines(link);
    closeLink(outside, from, all, source.indexOf(']', read));
  }

  private void readLinkWithoutTarget(Span all, int length) {
    Context outside = open(all.start(), all.start() + 1, false);
    int from = text.length();
    copy(Kind.TEXT, read, read + length);
    closeLink(outside, from, all, read);
  }

  private void closeLink(Context outside, int from, Span all, int closer) {
    // In "[text]" and "[text][]" the text is also the name of the target.
    boolean named = closer + 1 == all.end() || source.startsWith("][]", closer);
    links.put(
        from,
        new InlineLink(new Span(from, text.length()), named ? all : new Span(closer, all.end())));
    close(outside, closer, all.end());
  }

  private Context open(int start, int end, boolean code) {
    Context outside = context;
    catchUp(start);
    context = context.inline(code);
    add(Kind.OPENER, "", start, end);
    return outside;
  }

  private void close(Context outside, int start, int end) {
    catchUp(start);
    context = outside;
    add(Kind.CLOSER, "", start, end);
  }

  private void copy(Kind kind, int start, int end) {
    if (start < end) {
      add(kind, source.substring(start, end), start, end);
    }
  }

  private void add(Kind kind, String prose, int from, int to) {
    catchUp(from);
    Span inSource = new Span(read, Math.max(read, to));
    segments.add(
        new Segment(kind, new Span(0, prose.length()).shift(text.length()), inSource, context));
    text.append(prose);
    read = inSource.end();
  }

  /** No node covers the end of a line and the marks that start the next. */
  private void catchUp(int start) {
    if (start > read) {
      boolean breaks = afterLineBreak;
      add(breaks ? Kind.LINE_BREAK : Kind.FIXED, breaks ? "\n" : "", read, start);
      afterLineBreak = false;
    }
  }

  private void format(int from, Look look) {
    formats.add(new Format(new Span(from, text.length()), look));
  }

  private boolean holdsProse(Node parent) {
    for (Node node = parent.getFirstChild(); node != null; node = node.getNext()) {
      if (node instanceof Text words
          ? !words.getLiteral().isBlank()
          : (node instanceof Delimited || isLinkWithText(node)) && holdsProse(node)) {
        return true;
      }
    }
    return false;
  }

  private boolean isLinkWithText(Node node) {
    return node instanceof Link
        && source.charAt(span(node).start()) == '['
        && source.charAt(span(node).start() + 1) != '^';
  }

  private Span span(Node node) {
    List<SourceSpan> lines = node.getSourceSpans();
    return lines.isEmpty()
        ? Span.at(read)
        : new Span(lines.get(0).getInputIndex(), end(lines.get(lines.size() - 1)));
  }

  private static int end(SourceSpan line) {
    return line.getInputIndex() + line.getLength();
  }
}
