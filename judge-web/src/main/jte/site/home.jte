@import java.util.List
@import org.minojudge.web.http.Page
@param Page page
@template.layout(page = page, title = page.t("site.home"), content = @`
  <section class="hero">
    <div>
      <h1>${page.t("site.headline")}</h1>
      <p class="lead">${page.t("site.lead")}</p>
      <p class="row">
        <a class="button primary large" href="/problems">${page.t("site.browse")}</a>
        @if(page.user() == null)
          <a class="button large" href="/signup">${page.t("account.sign-up")}</a>
        @endif
      </p>
    </div>
    <img src="/static/well.svg" alt="" width="320" height="280">
  </section>
  <div class="grid">
    @for(String step : List.of("read", "submit", "watch"))
      <section class="card step step-${step}">
        <h2>${page.t("site.step." + step)}</h2>
        <p class="muted">${page.t("site.step." + step + ".text")}</p>
      </section>
    @endfor
  </div>
`)
