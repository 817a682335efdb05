package emendo.report.page;

import static emendo.report.Fixtures.essay;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import emendo.inference.Progress;
import emendo.report.Fixtures;
import emendo.report.ReviewedPair;
import emendo.review.Findings;
import emendo.review.Notes;
import emendo.review.Reveal;
import emendo.review.Reviewer;
import emendo.review.Settings;
import emendo.review.Submission;
import emendo.text.Prose;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;

/** The pages in Chromium. Skipped unless chromium and chromedriver are on the PATH. */
class BrowserTest {
  private static final String ESSAY =
      StudentPage.write(
          essay(
              "We arrived [to -> at | RT] [ -> the  | MD]airport. " + "Loooo".repeat(30) + "ng."));
  private static final int PHONE = 320;
  private static final int DESK = 1200;

  @TempDir private static Path folder;
  private static ChromeDriver browser;

  @BeforeAll
  static void start() {
    Optional<File> chromium = onPath("chromium");
    Optional<File> driver = onPath("chromedriver");
    assumeTrue(chromium.isPresent() && driver.isPresent(), "chromium or chromedriver is absent");
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(chromium.get())
            .addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--host-resolver-rules=MAP * ~NOTFOUND");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    browser =
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(driver.get()).build(), options);
  }

  @AfterAll
  static void stop() {
    if (browser != null) {
      browser.quit();
    }
  }

  @Test
  void theKeyboardLeadsFromAMarkToItsCorrection() throws IOException {
    open(ESSAY, DESK, "screen");
    assertThat(visibleText()).doesNotContain("Write \"");
    press(Keys.TAB, Keys.TAB, Keys.TAB, Keys.ENTER);
    assertThat(browser.switchTo().activeElement().getDomAttribute("id")).isEqualTo("note-2");
    press(Keys.TAB, Keys.TAB, Keys.TAB, Keys.TAB, Keys.ENTER);
    assertThat(visibleText()).contains("Write \"the\".").doesNotContain("Write \"at\".");
  }

  @Test
  void aFixIsTypedAndCheckedOnAPhoneAndKeptOverAReload() throws IOException {
    String page = withHiddenAnswers();
    assertThat(page).doesNotContain("travelled", "doesn't", "doesn&#39;t", "an island");
    open(page, PHONE, "screen");
    assertThat(attempt(1, "travel")).contains("what you wrote before");
    assertThat(attempt(1, "went")).contains("not your tutor's correction");
    assertThat(attempt(1, "Travelled")).contains("capital letters");
    assertThat(attempt(1, " travelled ")).contains("That is right");
    assertThat(attempt(2, "the island")).contains("not your tutor's correction");
    assertThat(attempt(2, "to an island")).contains("That is right");
    assertThat(attempt(3, "it")).contains("not your tutor's correction");
    assertThat(attempt(3, "discussed it")).contains("That is right");
    assertThat(attempt(4, "doesn’t")).contains("That is right");
    attempt(3, "on");
    browser.findElement(By.cssSelector("#note-3 .quiet")).click();
    box(4).clear();
    box(4).sendKeys("<b>does");

    browser.navigate().refresh();
    assertThat(visibleText()).contains("3 of 4 corrected");
    assertThat(browser.findElement(By.cssSelector(".text")).getText()).contains("travelled");
    assertThat(box(4).getDomProperty("value")).isEqualTo("<b>does");
    assertThat((Long) browser.executeScript("return document.documentElement.scrollWidth"))
        .isLessThanOrEqualTo(PHONE);

    browser.findElement(By.cssSelector("#tally button")).click();
    browser.switchTo().alert().accept();
    browser.navigate().refresh();
    assertThat(visibleText()).doesNotContain("travelled", "corrected");
  }

  @Test
  void withoutScriptThePageReadsAndHasNoBoxThatCannotWork() throws IOException {
    browser.executeCdpCommand("Emulation.setScriptExecutionDisabled", Map.of("value", true));
    try {
      open(withHiddenAnswers(), PHONE, "screen");
      assertThat(visibleText()).contains("Last year we travel", "Something to correct");
      assertThat(box(1).isDisplayed()).isFalse();
    } finally {
      browser.executeCdpCommand("Emulation.setScriptExecutionDisabled", Map.of("value", false));
    }
  }

  @Test
  void oneBoxShowsAllCorrections() throws IOException {
    open(ESSAY, DESK, "screen");
    press(Keys.TAB, Keys.SPACE);
    assertThat(visibleText()).containsOnlyOnce("Write \"the\".").containsOnlyOnce("Write \"at\".");
  }

  @Test
  void notesStandBesideTheTextAndOnAPhoneBelowIt() throws IOException {
    open(ESSAY, DESK, "screen");
    assertThat(edge(".card", "left")).isGreaterThan(edge(".text", "right"));
    open(ESSAY, PHONE, "screen");
    assertThat(edge(".card", "top")).isGreaterThan(edge(".text", "bottom"));
  }

  @Test
  void neitherPageIsWiderThanAPhoneOrLoadsAnything() throws IOException {
    for (String page : List.of(ESSAY, ClassPage.write(ClassPageTest.CLASS))) {
      open(page, PHONE, "screen");
      assertThat((Long) browser.executeScript("return document.documentElement.scrollWidth"))
          .isLessThanOrEqualTo(PHONE);
      assertThat(
              browser.findElements(
                  By.cssSelector("[src], [href]:not([href^='#'], [href^='data:'])")))
          .isEmpty();
      assertThat(page).doesNotContain("url(", "@import");
    }
  }

  @Test
  void paperShowsCorrectionsButNoAnswerToAQuestion() throws IOException {
    open(ESSAY, 700, "print");
    assertThat(visibleText()).contains("Write \"at\".", "Write \"the\".").doesNotContain("Show ");
    open(
        StudentPage.write(Fixtures.answer("bo", "A man.", "[+A man] [-in a turban].", true)),
        700,
        "print");
    assertThat(visibleText()).contains("What else is there?").doesNotContain("turban");
  }

  @Test
  void aMarkIsUnderlinedAndNumberedAsWellAsColoured() throws IOException {
    open(ESSAY, DESK, "screen");
    assertThat(browser.findElement(By.cssSelector(".text mark")).getCssValue("text-decoration"))
        .contains("underline", "wavy");
    assertThat(browser.findElement(By.id("place-1")).getAccessibleName())
        .isEqualTo("Note 1: Wrong preposition");
  }

  @Test
  void aScriptInAnEssayIsShownAndNotRun() throws IOException {
    String script = "<script>document.title='ran'</script>";
    open(StudentPage.write(essay(script + " We [goed -> went | S].")), DESK, "screen");
    assertThat(visibleText()).contains(script);
    assertThat(browser.getTitle()).isEqualTo("Ana · Trip");
  }

  private static void open(String page, int width, String media) throws IOException {
    browser.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", 800, "deviceScaleFactor", 1, "mobile", false));
    browser.executeCdpCommand("Emulation.setEmulatedMedia", Map.of("media", media));
    browser.get(
        Files.writeString(Files.createTempFile(folder, "page", ".html"), page).toUri().toString());
  }

  private static String withHiddenAnswers() {
    String draft = "Last year we travel to island. We discussed about it. My aunt don't swim.";
    String revised = "Last year we travelled to an island. We discussed it. My aunt doesn't swim.";
    ReviewedPair texts = essay("trip", "ana", draft, revised, List.of(), "");
    Findings findings =
        new Reviewer(Progress.NONE)
            .review(
                new Submission.Revision(
                    Prose.plain(draft),
                    Prose.plain(revised),
                    Notes.NONE,
                    Settings.DEFAULT.withReveal(Reveal.PLACE, false)));
    return StudentPage.write(
        new ReviewedPair(texts.subject(), texts.partner(), texts.identity(), findings, false));
  }

  private static WebElement box(int note) {
    return browser.findElement(By.cssSelector("#note-" + note + " input"));
  }

  private static String attempt(int note, String typed) {
    box(note).clear();
    box(note).sendKeys(typed, Keys.ENTER);
    return browser.findElement(By.cssSelector("#note-" + note + " [role=status]")).getText();
  }

  private static void press(Keys... keys) {
    new Actions(browser).sendKeys(keys).perform();
  }

  private static String visibleText() {
    return (String) browser.executeScript("return document.body.innerText");
  }

  private static double edge(String selector, String side) {
    return ((Number)
            browser.executeScript(
                "return document.querySelector(arguments[0]).getBoundingClientRect()[arguments[1]]",
                selector,
                side))
        .doubleValue();
  }

  private static Optional<File> onPath(String program) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .map(folder -> new File(folder, program))
        .filter(File::canExecute)
        .findFirst();
  }
}
