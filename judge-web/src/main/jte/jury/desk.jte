@param org.minojudge.web.http.Page page
@param org.minojudge.web.jury.desk.Desk desk
@param org.minojudge.web.http.Form query
@param boolean contests
<div id="live" data-url="${page.urlWith("before", query.value("before"))}">
  <dl class="stats">
    <div><dt>${page.t("jury.queue.running")}</dt><dd>${desk.load().stream().mapToInt(load -> load.running()).sum()}</dd></div>
    @for(var urgency : org.minojudge.core.grading.Urgency.values())
      <div><dt>${page.t("jury.queue." + urgency.name())}</dt><dd>${desk.load().stream().filter(load -> load.urgency() == urgency).mapToInt(load -> load.waiting()).sum()}</dd></div>
    @endfor
  </dl>
  @template.jury.dockets(page = page, id = "errors", title = page.t("jury.errors"), note = page.t("jury.errors.about"), dockets = desk.errors(), contests = contests)
  @template.jury.dockets(page = page, id = "waiting", title = page.t("jury.queue"), dockets = desk.waiting(), contests = contests)
  @template.jury.dockets(page = page, id = "latest", title = page.t("jury.latest"), dockets = desk.latest(), contests = contests)
  @if(desk.latest().isEmpty())
    @template.ui.empty(title = page.t("submission.none"))
  @endif
  @template.ui.pager(page = page, query = query, field = "before", next = desk.next())
</div>
