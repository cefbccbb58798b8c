@param org.minojudge.web.http.Page page
@param Integer rank
@param String medal
<td class="place" data-medal="${medal.isEmpty() ? null : medal}"><b>${rank == 0 ? "–" : rank.toString()}</b>@if(!medal.isEmpty())<small>${page.t("contest.medal." + medal)}</small>@endif</td>
