package org.minojudge.web.setter;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.minojudge.web.account.Account;
import org.minojudge.web.account.AccountFeature;
import org.minojudge.web.catalog.Catalog;
import org.minojudge.web.catalog.ProblemEntry;
import org.minojudge.web.catalog.ProblemVersion;
import org.minojudge.web.db.Database;
import org.minojudge.web.http.Access;
import org.minojudge.web.http.Form;
import org.minojudge.web.http.HttpError;
import org.minojudge.web.http.Rate;
import org.minojudge.web.http.Request;
import org.minojudge.web.http.Response;
import org.minojudge.web.http.Routes;
import org.minojudge.web.http.Text;
import org.minojudge.web.http.User;

/** Where a problem stands, and who may see and change it. */
final class OverviewPages {
    private final Database database;
    private final Catalog catalog;
    private final AccountFeature accounts;
    private final Drafts drafts;
    private final VerifyPages verifying;
    private final VersionPages versions;

    OverviewPages(
            Database database,
            Catalog catalog,
            AccountFeature accounts,
            Drafts drafts,
            VerifyPages verifying,
            VersionPages versions) {
        this.database = database;
        this.catalog = catalog;
        this.accounts = accounts;
        this.drafts = drafts;
        this.verifying = verifying;
        this.versions = versions;
    }

    void register(Routes routes) {
        routes.get(Draft.ROUTE, Access.SETTER, Rate.READ, request -> show(request, new Form()));
        routes.post(Draft.ROUTE + "/listing", Access.SETTER, Rate.WRITE, Routes.SMALL_BODY, this::list);
        routes.post(Draft.ROUTE + "/share", Access.SETTER, Rate.WRITE, Routes.SMALL_BODY, this::share);
        routes.post(Draft.ROUTE + "/unshare", Access.SETTER, Rate.WRITE, Routes.SMALL_BODY, this::unshare);
    }

    private Response show(Request request, Form form) throws IOException {
        Draft draft = drafts.open(request);
        ProblemEntry problem = draft.entry();
        ProblemVersion published = problem.published();
        List<Long> setters = Stream.concat(
                        Stream.ofNullable(problem.ownerId()),
                        problem.sharedWith().stream().sorted())
                .toList();
        Map<Long, Account> found = accounts.accounts().findAll(setters);
        return Response.page("setter/overview")
                .with("draft", draft)
                .with("form", form)
                .with("proof", verifying.proof(problem).orElse(null))
                .with("changes", published == null ? List.of() : versions.between(published, draft.version()))
                .with(
                        "setters",
                        setters.stream()
                                .map(found::get)
                                .filter(Objects::nonNull)
                                .map(Account::user)
                                .toList())
                .with("mayShare", mayShare(request.user(), problem));
    }

    private static boolean mayShare(User user, ProblemEntry problem) {
        return user.isOrganizer() || Objects.equals(problem.ownerId(), user.id());
    }

    private ProblemEntry requireOwn(Request request) {
        ProblemEntry problem = drafts.require(request);
        if (!mayShare(request.user(), problem)) {
            throw HttpError.forbidden("setter.owner-only");
        }
        return problem;
    }

    private Response list(Request request) throws IOException {
        ProblemEntry problem = drafts.require(request);
        boolean listed = request.form().flag("listed");
        return change(
                request,
                () -> catalog.setListed(problem.id(), listed),
                listed ? "setter.audit.listed" : "setter.audit.unlisted",
                problem.slug());
    }

    private Response share(Request request) throws IOException {
        ProblemEntry problem = requireOwn(request);
        Form form = request.form();
        Optional<User> other = form.optional("username")
                .flatMap(accounts.accounts()::find)
                .map(Account::user)
                .filter(user -> user.isSetter() && !Objects.equals(problem.ownerId(), user.id()));
        if (other.isEmpty()) {
            return show(
                            request,
                            form.reject(
                                    HttpError.badRequest("setter.not-a-setter").inField("username")))
                    .withStatus(400);
        }
        return change(
                request,
                () -> catalog.share(problem.id(), other.get().id()),
                "setter.audit.shared",
                problem.slug(),
                other.get().username());
    }

    private Response unshare(Request request) throws IOException {
        ProblemEntry problem = requireOwn(request);
        User other = accounts.accounts()
                .find(request.form().required("username"))
                .map(Account::user)
                .orElseThrow(HttpError::notFound);
        return change(
                request,
                () -> catalog.unshare(problem.id(), other.id()),
                "setter.audit.unshared",
                problem.slug(),
                other.username());
    }

    private Response change(Request request, Supplier<ProblemEntry> action, String auditKey, Object... arguments) {
        ProblemEntry changed = database.durably(transaction -> {
            accounts.audit().record(transaction, request.user(), auditKey, arguments);
            return action.get();
        });
        return Response.redirect(Draft.urlOf(changed), Text.of("setter.changed"));
    }
}
