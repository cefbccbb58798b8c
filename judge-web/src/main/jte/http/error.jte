@import java.util.Set
@import org.minojudge.web.http.HttpError
@import org.minojudge.web.http.Page
@param Page page
@param HttpError error
!{String title = page.t("http.title." + (Set.of(401, 403, 404, 429, 503).contains(error.status()) ? error.status() : "refused"));}
@template.layout(page = page, title = title, content = @`
  <div class="empty plain">
    <p class="eyebrow">${error.status()}</p>
    <h1>${title}</h1>
    <p role="alert">${page.t(error.text())}</p>
    <p class="row">
      <button class="button" type="button" data-back>${page.t("http.back")}</button>
      @if(error.status() == 401)
        <a class="button primary" href="/signin">${page.t("account.sign-in")}</a>
      @else
        <a class="button primary" href="/">${page.t("http.home")}</a>
      @endif
    </p>
  </div>
`)
