@param org.minojudge.web.http.Page page
@param org.minojudge.web.setter.Draft draft
@if(!draft.details().notes().isEmpty())
  <section class="card" id="notes">
    <h2>${page.t("setter.notes")}</h2>
    @template.setter.findings(page = page, draft = draft, findings = draft.details().notes())
  </section>
@endif
