@param org.minojudge.web.http.Page page
@param org.minojudge.core.verdict.CrashKind crash
@param String errors
@if(!errors.isBlank())
  <div class="errors">@template.ui.code(page = page, title = crash == null ? page.t("submission.evidence.errors") : page.t("help.crash", page.t("submission.crash." + crash.name())), text = errors)</div>
@elseif(crash != null)
  <p class="alert danger">${page.t("help.crash", page.t("submission.crash." + crash.name()))}</p>
@endif
