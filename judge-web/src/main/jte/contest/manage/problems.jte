@import java.util.List
@param org.minojudge.web.http.Page page
@param org.minojudge.web.contest.model.ContestViewer viewer
@param List<org.minojudge.web.contest.pages.ProblemLine> lines
@param List<org.minojudge.web.catalog.ProblemEntry> addable
!{var contest = viewer.contest(); boolean started = contest.hasStarted(viewer.now()); boolean points = contest.rules().scoring().givesPoints();}
<section class="card">
  <h2>${page.t("contest.problems")}</h2>
  @if(!contest.isOver(viewer.now()) && lines.stream().anyMatch(line -> line.entry().listed() && !line.problem().withdrawn()))
    <p id="public-warning" class="alert warning">${page.t("contest.public.warning")}</p>
  @endif
  <ul class="contest-lineup">
    @for(var line : lines)
      !{var problem = line.problem();}
      <li>
        <form class="row" method="post" action="${contest.url()}/manage/problem">
          @template.ui.csrf(page = page)
          <input type="hidden" name="problem" value="${problem.problemId()}">
          @template.contest.letter(problem = problem)
          <span class="grow">
            <a href="${line.entry().url()}">${line.entry().title(page.language())}</a>
            @if(line.entry().listed())<span class="badge warning">${page.t("contest.public")}</span>@endif
            @if(problem.withdrawn())<span class="badge danger">${page.t("contest.withdrawn")}</span>@endif
          </span>
          @if(contest.finalizedAt() == null)
            <input type="color" name="color" value="${problem.color()}" aria-label="${page.t("contest.color")}">
            <label hidden="${!points}">${page.t("contest.points")} <input class="short" type="number" name="weight" min="1" value="${Math.round(problem.weight())}" required></label>
            <button class="button small">${page.t("contest.save")}</button>
            @if(started || problem.withdrawn())
              <button class="button small ${problem.withdrawn() ? "" : "danger"}" name="do" value="${problem.withdrawn() ? "restore" : "withdraw"}">${page.t(problem.withdrawn() ? "contest.restore" : "contest.withdraw")}</button>
            @else
              <button class="button small" name="do" value="up" disabled="${problem.label().equals("A")}">${page.t("contest.move-up")}</button>
              <button class="button small danger" name="do" value="remove">${page.t("contest.remove")}</button>
            @endif
          @endif
        </form>
      </li>
    @endfor
  </ul>
  @if(contest.finalizedAt() == null && !addable.isEmpty())
    <form class="row" method="post" action="${contest.url()}/manage/problems">
      @template.ui.csrf(page = page)
      <select id="problem" name="problem" aria-label="${page.t("contest.add")}">
        @for(var entry : addable)
          <option value="${entry.slug()}">${entry.title(page.language())} (${entry.slug()})${entry.listed() ? " · " + page.t("contest.public") : ""}</option>
        @endfor
      </select>
      <button id="add-problem" class="button primary">${page.t("contest.add")}</button>
    </form>
  @elseif(lines.isEmpty())
    <p class="muted">${page.t("contest.nothing-to-add")}</p>
  @endif
</section>
