package org.minojudge.web.account;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.minojudge.web.http.Role;
import org.minojudge.web.http.Urls;
import org.minojudge.web.site.Client;
import org.minojudge.web.site.TestSite;

class AdministrationTest {
    private static TestSite site;
    private static Client admin;

    @BeforeAll
    static void start() {
        site = TestSite.with().slots(0).knownAdminPassword().start();
        admin = site.visitor();
        admin.post("/signin", "username", "admin", "password", TestSite.ADMIN_PASSWORD)
                .expect(303);
    }

    @AfterAll
    static void stop() {
        site.close();
    }

    private static String page(Client user) {
        return "/manage/users/" + user.user().id();
    }

    private static Accounts accounts() {
        return site.site().accounts().accounts();
    }

    private static String lastAction() {
        return admin.get("/manage/audit")
                .html()
                .select("tbody tr:first-child td.wrap")
                .text();
    }

    @Test
    void aNewRoleHoldsAtOnceAndIsLogged() {
        Client bob = site.user("bob", Role.CONTESTANT);
        bob.post(page(bob) + "/role", "role", "organizer").expect(403);
        admin.post(page(bob) + "/role", "role", "organizer").expect(409);
        bob.get("/manage/users").expect(403);
        admin.postConfirmed(page(bob) + "/role", "role", "organizer").expect(303);
        bob.get("/manage/users").expect(200);
        bob.post(page(bob) + "/role", "role", "setter").expect(303);
        bob.get("/manage/users").expect(403);
        assertThat(lastAction()).isEqualTo("Changed the role of bob to Setter");
    }

    @Test
    void aMistypedUsernameIsMendedAndItsOldLinkLeadsOn() {
        Client student = site.user("2026O001", Role.CONTESTANT);
        admin.post(page(student), "username", "ADMIN").expect(409);
        admin.post(page(student), "username", "20260001").expect(303);
        assertThat(lastAction()).isEqualTo("Renamed the account 2026O001 to 20260001");
        assertThat(student.get("/users/2026o001").html().select("h1").text()).isEqualTo("20260001");
        site.visitor()
                .post("/signin", "username", "20260001", "password", student.password())
                .expect(303);
        site.user("2026O001", Role.CONTESTANT);
        assertThat(student.get("/users/2026o001").html().select("h1").text()).isEqualTo("2026O001");
    }

    @Test
    void theLastOrganizerStaysAndARefusalIsNotLogged() {
        String own = "/manage/users/" + accounts().find("admin").orElseThrow().id();
        String before = lastAction();
        admin.post(own + "/role", "role", "setter").expect(409);
        admin.post(own + "/disabled", "disabled", "true").expect(409);
        assertThat(lastAction()).isEqualTo(before);
        admin.get(own).expect(200);
    }

    @Test
    void disablingEndsEveryWayIn() {
        Client user = site.contestant();
        Client program = site.tokenOf(user);
        Client basic = site.visitor().basic(user.user().username(), user.password());
        basic.get("/account").expect(200);

        admin.post(page(user) + "/disabled", "disabled", "true").expect(303);
        basic.get("/account").expect(401);
        site.visitor()
                .post("/signin", "username", user.user().username(), "password", user.password())
                .expect(403);

        admin.post(page(user) + "/disabled", "disabled", "false").expect(303);
        basic.get("/account").expect(200);
        user.get("/account").expect(303);
        program.get("/account").expect(401);
    }

    @Test
    void aResetShowsTheNewPasswordOnceAndEndsTheOld() {
        Client user = site.contestant();
        String password = admin.post(page(user) + "/password")
                .expect(200)
                .html()
                .select("pre")
                .text();

        site.visitor().basic(user.user().username(), password).get("/account").expect(200);
        site.visitor()
                .basic(user.user().username(), user.password())
                .get("/account")
                .expect(401);
        user.get("/account").expect(303);
        assertThat(admin.get(page(user)).text() + admin.get("/manage/audit").text())
                .doesNotContain(password);
    }

    @Test
    void signUpCanBeClosed() {
        Map<String, String> late = Map.of("username", "late", "password", "long enough");
        admin.post("/manage/users/sign-up", "open", "false").expect(303);
        site.visitor().postJson("/api/users", late).expect(403);
        site.visitor()
                .post("/signup", "username", "late", "password", "long enough")
                .expect(403);
        admin.post("/manage/users/sign-up", "open", "true").expect(303);
        site.visitor().postJson("/api/users", late).expect(201);
    }

    @Test
    void aRosterIsMadeWholeOrNotAtAll() {
        List<NewAccount> roster = Stream.of("first", "second", "FIRST")
                .map(NewAccount::contestant)
                .toList();
        assertThatThrownBy(() -> accounts().createAll(roster)).hasMessage("The username FIRST is taken.");
        assertThat(accounts().find("second")).isEmpty();
    }

    @Test
    void searchTakesItsTextLiterallyAndPages() {
        accounts()
                .createAll(IntStream.range(100, 160)
                        .mapToObj(i ->
                                new NewAccount("s" + i, "학생 " + i, i == 107 ? "100% İzmir Club" : "", Role.CONTESTANT))
                        .toList());
        assertThat(admin.get("/manage/users?q=%25").html().select("tbody a").eachText())
                .containsExactly("s107");
        for (String text : List.of("S107", "İZMIR club")) {
            assertThat(admin.get("/manage/users?q=" + Urls.encode(text))
                            .html()
                            .select("tbody a")
                            .eachText())
                    .containsExactly("s107");
        }

        String next = admin.get("/manage/users?q=" + Urls.encode("학생"))
                .html()
                .select("a[rel=next]")
                .attr("href");
        assertThat(admin.get(next).html().select("tbody a").eachText())
                .hasSize(10)
                .startsWith("s150");
    }
}
