@param org.minojudge.web.http.Page page
@param org.minojudge.web.practice.Counts counts
<dl class="stats" id="counts">
  <div><dt>${page.t("practice.submissions")}</dt><dd>${page.number(counts.submissions())}</dd></div>
  <div><dt>${page.t("practice.accepted")}</dt><dd>${page.number(counts.accepted())}</dd></div>
  <div><dt>${page.t("practice.solvers")}</dt><dd>${page.number(counts.solvers())}</dd></div>
  <div><dt>${page.t("practice.rate")}</dt><dd>${counts.rate(page)}</dd></div>
</dl>
