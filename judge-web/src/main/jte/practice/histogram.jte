@param org.minojudge.web.http.Page page
@param String language
@param org.minojudge.web.practice.Histogram histogram
<h2>${page.t("practice.times", language)}</h2>
@if(histogram.ownTime() != null)
  <p>${page.t("practice.own-time", histogram.ownTime())} ${histogram.slowerShare() >= 0.01 ? page.t("practice.faster-than", Math.floor(100 * histogram.slowerShare())) : ""}</p>
@endif
<table class="histogram">
  <thead class="visually-hidden"><tr><th>${page.t("catalog.time")}</th><th>${page.t("practice.solvers")}</th></tr></thead>
  <tbody>
    @for(var bar : histogram.bars())
      <tr class="${bar.own() ? "own" : null}">
        <th scope="row">${bar.toMs() == null ? page.t("practice.band.last", bar.fromMs()) : page.t("practice.band", bar.fromMs(), bar.toMs())}</th>
        <td>
          <div>
            <progress max="${histogram.tallest()}" value="${bar.solvers()}" aria-hidden="true"></progress>
            <span>${page.number(bar.solvers())}@if(bar.own()) · ${page.t("practice.you")}@endif</span>
          </div>
        </td>
      </tr>
    @endfor
  </tbody>
</table>
