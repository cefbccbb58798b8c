package org.minojudge.web.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.minojudge.web.catalog.SumProblem;
import org.minojudge.web.site.Browser;
import org.minojudge.web.site.Client;
import org.minojudge.web.site.TestSite;
import org.minojudge.web.submission.SubmissionFilter;
import org.openqa.selenium.Cookie;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.chromium.ChromiumNetworkConditions;
import org.openqa.selenium.interactions.Actions;

/** The editor away from the main path. {@code -Djudge.screenshots=all} takes every look of each page. */
class EditorInBrowserTest {
    private static final String EDITOR = "ace.edit(document.querySelector('.ace_editor'))";
    private static final String PROBLEM = "/problems/sum";

    private static TestSite site;
    private static Browser browser;
    private Client learner;

    @BeforeAll
    static void start() {
        site = TestSite.start();
        SumProblem.put(site.setter(), "sum?publish=true", SumProblem.files()).expect(201);
        browser = new Browser(site);
    }

    @AfterAll
    static void stop() {
        try {
            browser.close();
        } finally {
            site.close();
        }
    }

    @BeforeEach
    void signIn() {
        browser.open("/healthz");
        learner = site.contestant();
        browser.signIn(learner);
    }

    @Test
    void aSecondTabFollowsTheFirstAndAClashWithAnotherComputerShowsBoth() throws IOException {
        saveElsewhere("python3", "a = 1\n");
        openEditor();
        String first = browser.driver().getWindowHandle();
        browser.driver().switchTo().newWindow(WindowType.TAB);
        openEditor();
        type("b = 2");
        awaitDrafts(Map.of("python3", "a = 1\nb = 2"));
        browser.driver().close();
        browser.driver().switchTo().window(first);
        browser.await(() -> code().equals("a = 1\nb = 2"));

        saveElsewhere("python3", "a = 1\nb = 2\nlab = 3");
        type("\nhome = 4");
        browser.awaitText("#clash-theirs mark", "lab = 3");
        browser.awaitText("#clash-mine mark", "home = 4");
        assertThat(drafts()).containsEntry("python3", "a = 1\nb = 2\nlab = 3");
        assertThat(warnsOnLeaving()).isTrue();
        shoot("clash");
        browser.click("#take-theirs");
        browser.await(() -> code().endsWith("lab = 3"));

        browser.click("#show-history");
        browser.awaitText("#version mark", "home = 4");
        shoot("history");
        browser.click("#restore");
        awaitDrafts(Map.of("python3", "a = 1\nb = 2\nhome = 4"));
        assertThat(learner.get(PROBLEM + "/drafts/history").text()).contains("lab = 3");

        saveElsewhere("python3", "lab = 5");
        type("4");
        browser.awaitText("#clash-theirs", "lab = 5");
        browser.click("#keep-mine");
        awaitDrafts(Map.of("python3", "a = 1\nb = 2\nhome = 44"));
    }

    @Test
    void aDoubleClickSubmitsOnceAndBackBringsTheNewestDraftOrNobodys() throws IOException {
        openEditor();
        choose("python3");
        paste("# the sum\n" + SumProblem.RIGHT);
        new Actions(browser.driver())
                .doubleClick(browser.find("#submit-button"))
                .perform();
        browser.awaitText(".result-verdict", "Accepted");
        assertThat(submissions(learner)).isEqualTo(1);
        browser.follow("#edit-code");
        browser.find("#workbench:not([hidden])");
        type("newer = 1");
        browser.awaitText("#draft-state", "Draft saved");

        browser.driver().navigate().back();
        browser.driver().navigate().back();
        browser.find("#workbench:not([hidden])");
        type("2");
        awaitDrafts(Map.of("python3", "# the sum\n" + SumProblem.RIGHT + "newer = 12"));

        browser.driver().navigate().forward();
        browser.awaitText(".source .ace_comment", "# the sum");
        assertThat(browser.find(".source pre").getDomAttribute("data-lines")).isEqualTo("1\n2");
        assertThat(browser.find(".source pre").getDomProperty("textContent"))
                .isEqualTo("# the sum\n" + SumProblem.RIGHT);
        shoot("source");
        browser.signIn(site.contestant());
        browser.driver().navigate().back();
        browser.find("#workbench:not([hidden])");
        assertThat(code()).contains("public class Main");
    }

    @Test
    void aSessionThatEndsByTheClockKeepsTheCodeUntilItsOwnerIsBack() throws IOException {
        saveElsewhere("python3", "# begun\n");
        openEditorInASessionThatEnds();
        type("a = 1\n");
        assertThat(warnsOnLeaving()).isTrue();
        browser.awaitText("#unsaved", "only in this page");
        assertThat(warnsOnLeaving()).isTrue();
        shoot("unsaved");
        browser.click("#save-now");
        signInOnTheSpot();
        browser.awaitText("#draft-state", "Draft saved");
        assertThat(warnsOnLeaving()).isFalse();

        site.clock().advance(Duration.ofDays(400));
        paste(SumProblem.RIGHT);
        clickOnceWarned("#run-samples");
        signInOnTheSpot();
        browser.awaitText("#run-result", "Right output");

        site.clock().advance(Duration.ofDays(400));
        type("# done");
        clickOnceWarned("#submit-button");
        signInOnTheSpot();
        browser.awaitText(".result-verdict", "Accepted");
        assertThat(submissions(learner)).isEqualTo(1);
        assertThat(drafts()).isEqualTo(Map.of("python3", SumProblem.RIGHT + "# done"));
    }

    @Test
    void whoeverSignsInNextGetsNothingOfTheCode() {
        Client next = site.contestant();
        openEditorInASessionThatEnds();
        type("// private");
        clickOnceWarned("#submit-button");
        browser.follow("#sign-in-again [data-discard]");
        browser.type("#username", next.user().username());
        browser.type("#password", next.password());
        browser.follow("main form button");
        browser.driver().navigate().back();
        assertThat(browser.driver().getPageSource()).doesNotContain("private");

        openEditorInASessionThatEnds();
        type("// private");
        String left = browser.driver().getWindowHandle();
        browser.driver().switchTo().newWindow(WindowType.TAB);
        browser.signIn(next);
        openEditor();
        assertThat(code()).doesNotContain("private");
        assertThat(browser.script("return localStorage.length + sessionStorage.length"))
                .isEqualTo(0L);
        browser.driver().close();
        browser.driver().switchTo().window(left);
        browser.find("#sign-in-again[open]");
        assertThat(browser.text("body")).doesNotContain("private");
        browser.follow("#sign-in-again [data-discard]");

        assertThat(submissions(next)).isZero();
        assertThat(next.get(PROBLEM + "/drafts").text()
                        + next.get(PROBLEM + "/drafts/history").text())
                .doesNotContain("private");
    }

    @Test
    void aCutNetworkKeepsTheCodeAndSavesItWhenItIsBack() {
        saveElsewhere("python3", "a = 1\n");
        openEditor();
        offline(true);
        try {
            type("b = 2");
            assertThat(warnsOnLeaving()).isTrue();
            clickOnceWarned("#submit-button");
            browser.awaitText("#submit-error", "cannot be reached");
            browser.awaitText("#unsaved", "cannot be reached");
        } finally {
            offline(false);
        }
        browser.awaitText("#draft-state", "Draft saved");
        assertThat(drafts()).isEqualTo(Map.of("python3", "a = 1\nb = 2"));
        assertThat(warnsOnLeaving()).isFalse();
        assertThat(browser.takeErrors()).allMatch(error -> error.contains("ERR_INTERNET_DISCONNECTED"));

        type("3");
        browser.open("/healthz");
        browser.await(() -> drafts().equals(Map.of("python3", "a = 1\nb = 23")));
    }

    @Test
    void theChoiceOfLanguageIsRememberedAndSwapsOnlyAnUntouchedStarter() throws IOException {
        openEditor();
        browser.find("#language").sendKeys(Keys.ARROW_DOWN, Keys.ARROW_DOWN);
        assertThat(code()).contains("using namespace std");
        browser.await(() -> learner.get("/problems/sum/drafts")
                .json()
                .get("language")
                .asString()
                .equals("cpp"));
        openEditor();
        assertThat(code()).contains("using namespace std");

        type("// mine");
        choose("c");
        choose("python3");
        assertThat(code()).endsWith("// mine");
        shoot("stayed");
        browser.click("#to-starter");
        assertThat(code()).startsWith("import sys");
        choose("cpp");
        assertThat(code()).endsWith("// mine");
        browser.await(() -> drafts().keySet().equals(Set.of("cpp")));
    }

    @Test
    void pastedCodeFollowsTheLanguageThatIsThenChosen() throws IOException {
        saveElsewhere("java", "class Mine {}");
        openEditor();
        paste(SumProblem.RIGHT);
        awaitDrafts(Map.of("java", SumProblem.RIGHT));
        choose("c");
        choose("python3");
        assertThat(code()).isEqualTo(SumProblem.RIGHT);
        awaitDrafts(Map.of("java", "class Mine {}", "python3", SumProblem.RIGHT));
        shoot("moved");

        browser.click("#run-samples");
        browser.awaitText("#run-result", "Right output");
        choose("java");
        assertThat(code()).isEqualTo("class Mine {}");

        paste("class Newer {}");
        choose("python3");
        browser.click("#move-back");
        assertThat(code()).isEqualTo(SumProblem.RIGHT);
        awaitDrafts(Map.of("java", "class Newer {}", "python3", SumProblem.RIGHT));
    }

    @Test
    void aFileInAnotherEncodingIsNamedAndThenRunAndSubmittedAsItIsShown(@TempDir Path folder) throws IOException {
        String source = "print(sum(map(int, input().split())) + ord('똠') - 46624)\n";
        Path file = Files.writeString(
                folder.resolve("합.PY"), source.replace("\n", "\r\n"), Charset.forName("x-windows-949"));
        openEditor();
        browser.find("#file").sendKeys(file.toString());
        browser.awaitText("#file-trouble", "합.PY is not text in UTF-8");
        assertThat(browser.find("#file").getDomProperty("value")).isEmpty();
        shoot("encoding");

        browser.click("#encoding option[value=euc-kr]");
        browser.await(() -> code().equals(source));
        browser.click("#run-samples");
        browser.awaitText("#run-result", "Right output");
        browser.click("#submit-button");
        browser.awaitText(".result-verdict", "Accepted");
        assertThat(learner.get(browser.location() + "/source").text()).isEqualTo(source);
    }

    @Test
    void noLineIsClippedAndAPhoneHasALinkToTheEditor() throws IOException {
        openEditor();
        wide();
        awaitEditor("shown.$size.width > 600 && shown.session.getScreenLength() === shown.session.getLength()");
        assertThat(browser.find("#to-editor").isDisplayed()).isFalse();
        shoot("starter");
        browser.phone();
        try {
            browser.click("#to-editor");
            awaitEditor("shown.$size.width < 400 && shown.session.getScreenLength() > shown.session.getLength()");
            assertThat(
                            browser.script(
                                    "return document.querySelector('.ace_editor').getBoundingClientRect().bottom < innerHeight"))
                    .isEqualTo(true);
        } finally {
            browser.desktop();
        }
    }

    private static void openEditor() {
        browser.open(PROBLEM);
        browser.find("#workbench:not([hidden])");
    }

    private void openEditorInASessionThatEnds() {
        String secret = site.site()
                .accounts()
                .sessions()
                .start(learner.user().id(), InetAddress.getLoopbackAddress(), "", Duration.ofHours(1));
        browser.driver().manage().addCookie(new Cookie("mino_session", secret));
        openEditor();
        site.clock().advance(Duration.ofHours(2));
    }

    /** The warning of a failed save moves the buttons down, so a click made just as it appears would miss. */
    private static void clickOnceWarned(String button) {
        browser.awaitText("#unsaved", "only in this page");
        browser.click(button);
    }

    private void signInOnTheSpot() {
        browser.type("#sign-in-again[open] [name=password]", learner.password() + Keys.ENTER);
    }

    /** The driver answers the browser's own question before a test can see it. */
    private static boolean warnsOnLeaving() {
        return browser.script("return dispatchEvent(new Event('beforeunload', {cancelable: true}))")
                .equals(false);
    }

    private static void offline(boolean offline) {
        ChromiumNetworkConditions conditions = new ChromiumNetworkConditions();
        conditions.setOffline(offline);
        browser.driver().setNetworkConditions(conditions);
    }

    /** Until the editor clips no line, and its renderer, named {@code shown}, meets the condition. */
    private static void awaitEditor(String condition) {
        String script = "const shown = " + EDITOR
                + ".renderer; return shown.layerConfig.width <= shown.$size.scrollerWidth && ";
        browser.await(() -> browser.script(script + condition).equals(true));
    }

    private static void choose(String language) {
        browser.click("#language option[value=" + language + "]");
    }

    private static void type(String text) {
        browser.find(".ace_text-input").sendKeys(Keys.chord(Keys.CONTROL, Keys.END), text);
    }

    private static void paste(String text) {
        browser.script(EDITOR + ".selectAll(); " + EDITOR + ".onPaste(arguments[0])", text);
    }

    private static String code() {
        return (String) browser.script("return " + EDITOR + ".getValue()");
    }

    private void saveElsewhere(String language, String source) {
        learner.postJson(PROBLEM + "/drafts", Map.of("language", language, "source", source))
                .expect(204);
    }

    private Map<String, String> drafts() {
        Map<String, String> sources = new HashMap<>();
        learner.get(PROBLEM + "/drafts")
                .json()
                .get("drafts")
                .forEach(draft -> sources.put(
                        draft.get("language").asString(), draft.get("source").asString()));
        return sources;
    }

    private void awaitDrafts(Map<String, String> expected) {
        // Leaving the editor saves at once, which spares the wait.
        browser.script(EDITOR + ".focus(); " + EDITOR + ".blur()");
        browser.await(() -> drafts().equals(expected));
    }

    private static int submissions(Client author) {
        return site.site()
                .submissions()
                .submissions()
                .after(0, SubmissionFilter.ALL.byAuthor(author.user().id()), 9)
                .size();
    }

    private static void wide() {
        browser.size(1400, 900);
    }

    private static void shoot(String name) throws IOException {
        try {
            if ("all".equals(System.getProperty("judge.screenshots"))) {
                for (boolean dark : List.of(false, true)) {
                    browser.dark(dark);
                    wide();
                    browser.screenshot("editor-" + name + (dark ? "-dark" : ""));
                    browser.phone();
                    browser.screenshot("editor-" + name + (dark ? "-phone-dark" : "-phone"));
                }
            } else {
                browser.phone();
                browser.screenshot("editor-" + name + "-phone");
            }
        } finally {
            browser.desktop();
            browser.dark(false);
        }
    }
}
