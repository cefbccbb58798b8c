@import org.minojudge.core.standings.Team
@param org.minojudge.web.http.Page page
@param org.minojudge.web.contest.pages.Frame frame
@param java.util.List<org.minojudge.web.contest.model.ContestTeam> teams
@param java.util.Map<Long, String> usernames
@param org.minojudge.web.http.Form query
@param String next
!{var contest = frame.contest();}
@template.contest.frame(page = page, frame = frame, title = page.t("contest.teams"), content = @`
  @template.contest.manage.sections(page = page, contest = contest, current = "teams")
  <div class="row between contest-sections">
    <form class="row" role="search">
      <input type="search" name="q" value="${query.value("q")}" aria-label="${page.t("contest.find-team")}" placeholder="${page.t("contest.find-team")}">
      <button class="button">${page.t("contest.show")}</button>
    </form>
    @if(!contest.isOpenToAll())<a href="/manage/groups/${contest.plan().groupId()}">${page.t("contest.edit-roster")}</a>@endif
  </div>
  @if(teams.isEmpty())
    @template.ui.empty(title = page.t("contest.no-teams"))
  @else
    <ul class="card contest-lineup">
      @for(var team : teams)
        <li>
          <form class="row" method="post" action="${contest.url()}/manage/teams/${team.id()}">
            @template.ui.csrf(page = page)
            <input type="hidden" name="back" value="${page.urlWith("back", null)}">
            <span class="grow"><strong>${team.name()}</strong> <span class="mono">${usernames.get(team.id())}</span> <span class="muted">${team.organization()}</span></span>
            <select name="status" aria-label="${page.t("contest.status")}">
              @for(var status : Team.Status.values())<option value="${status}" selected="${status == team.status()}">${page.t("contest.status." + status)}</option>@endfor
            </select>
            <label>${page.t("contest.extra-minutes")} <input class="short" type="number" name="extra" min="0" value="${team.extraTime().toMinutes()}"></label>
            <button class="button small">${page.t("contest.save")}</button>
            @if(contest.rules().exam())
              <button class="button small" formaction="${contest.url()}/manage/teams/${team.id()}/free-seat">${page.t("contest.exam.free-seat")}</button>
            @endif
          </form>
        </li>
      @endfor
    </ul>
  @endif
  @template.ui.pager(page = page, query = query, field = "after", next = next)
`)
