@import org.minojudge.web.contest.model.Scoring
@param org.minojudge.web.http.Page page
@param org.minojudge.web.contest.model.ContestViewer viewer
@param java.util.List<org.minojudge.web.contest.pages.ProblemLine> columns
!{Scoring scoring = viewer.contest().rules().scoring();}
<thead>
  <tr>
    <th scope="col" class="place">${page.t("contest.rank")}</th>
    <th scope="col" class="team">${page.t("contest.team")}</th>
    <th scope="col" class="total">
      ${page.t(scoring.givesPoints() ? "contest.points" : "contest.cell.solved")}
      @if(!scoring.givesPoints())<small>${page.t(scoring == Scoring.GOLF ? "contest.bytes" : "contest.penalty")}</small>@endif
    </th>
    @for(var column : columns)
      <th scope="col" class="cell">
        @if(viewer.seesProblems())
          <a href="${viewer.contest().url(column.problem())}" title="${column.entry().title(page.language())}">@template.contest.letter(problem = column.problem())</a>
        @else
          @template.contest.letter(problem = column.problem())
        @endif
      </th>
    @endfor
  </tr>
</thead>
