package org.minojudge.web.setter;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.minojudge.core.problem.Problem;
import org.minojudge.core.size.DataSize;
import org.minojudge.web.http.Access;
import org.minojudge.web.http.Form;
import org.minojudge.web.http.HttpError;
import org.minojudge.web.http.Rate;
import org.minojudge.web.http.Request;
import org.minojudge.web.http.Response;
import org.minojudge.web.http.Routes;
import org.minojudge.web.http.Text;

/**
 * Shows and saves the forms that overwrite one part of a draft. A form carries a fingerprint of what it showed; if that
 * part has changed since, or the input is bad, the form comes back with all that was typed.
 */
final class Editing {
    static final String SEEN = "seen";

    private final Drafts drafts;

    /** One form, about the part of a draft that the request names. */
    interface Editor {
        /** A value whose text changes whenever the part does. */
        Object state(Draft draft) throws IOException;

        Form values(Draft draft) throws IOException;

        Response show(Draft draft, Form form) throws IOException;

        Problem apply(Draft draft, Form form, EditFiles bench) throws IOException;

        /** Where to go once it is saved. */
        String next(Draft draft);
    }

    Editing(Drafts drafts) {
        this.drafts = drafts;
    }

    void register(Routes routes, String path, DataSize bodyLimit, Function<Request, Editor> editors) {
        routes.get(Draft.ROUTE + path, Access.SETTER, Rate.READ, request -> {
            Draft draft = drafts.open(request);
            Editor editor = editors.apply(request);
            return editor.show(draft, editor.values(draft).with(SEEN, fingerprint(editor.state(draft))));
        });
        routes.post(
                Draft.ROUTE + path,
                Access.SETTER,
                Rate.WRITE,
                bodyLimit,
                request -> save(request, editors.apply(request)));
    }

    private Response save(Request request, Editor editor) throws IOException {
        long id = drafts.require(request).id();
        Form form = request.form();
        try {
            Draft saved = drafts.edit(request.user(), id, (draft, bench) -> {
                String now = fingerprint(editor.state(draft));
                if (!now.equals(form.value(SEEN))) {
                    // Once warned, the setter may save again.
                    form.with(SEEN, now).with("conflict", true);
                    throw HttpError.of(409, "setter.conflict");
                }
                return editor.apply(draft, form, bench);
            });
            return Response.redirect(editor.next(saved), Text.of("setter.saved"));
        } catch (HttpError refusal) {
            return editor.show(drafts.open(request), form.reject(refusal)).withStatus(refusal.status());
        }
    }

    static String fingerprint(Object state) {
        return UUID.nameUUIDFromBytes(state.toString().getBytes(UTF_8)).toString();
    }

    /** The text of a textarea, whose line ends a browser sends as CRLF. */
    static String typed(Form form, String field) {
        return form.value(field).replace("\r\n", "\n");
    }

    static Optional<Double> decimal(Form form, String field, double least, double most) {
        return form.optional(field).map(text -> {
            double value = text.matches("(\\d{1,20}(\\.\\d{0,20})?|\\.\\d{1,20})([eE][-+]?\\d{1,3})?")
                    ? Double.parseDouble(text)
                    : -1;
            if (value < least || value > most) {
                throw HttpError.badRequest("setter.not-a-decimal", plain(least), plain(most))
                        .inField(field);
            }
            return value;
        });
    }

    static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
}
