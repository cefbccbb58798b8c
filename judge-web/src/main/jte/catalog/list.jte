@import org.minojudge.web.catalog.Amounts
@param org.minojudge.web.http.Page page
@param java.util.List<org.minojudge.web.catalog.ProblemEntry> problems
@template.layout(page = page, title = page.t("catalog.problems"), head = @`<link rel="stylesheet" href="/static/catalog.css">`, content = @`
  @if(page.user() == null)
    <div class="hero">
      <div>
        <p class="headline">${page.t("catalog.welcome")}</p>
        <p class="lead">${page.t("catalog.welcome.text")}</p>
      </div>
      <img src="/static/well.svg" alt="" width="240" height="210">
    </div>
  @endif
  @template.ui.header(title = page.t("catalog.problems"))
  @if(problems.isEmpty())
    @template.ui.empty(title = page.t("catalog.none"), text = page.t("catalog.none.text"))
  @else
    @template.ui.table(label = page.t("catalog.problems"), content = @`
      <thead><tr><th>${page.t("catalog.problem")}</th><th class="roomy">${page.t("catalog.tags")}</th><th class="num">${page.t("catalog.time")}</th><th class="num">${page.t("catalog.memory")}</th></tr></thead>
      <tbody>
        @for(var problem : problems)
          !{var summary = problem.current().summary();}
          <tr>
            <td class="wrap"><a class="problem-link" href="${problem.url()}">${problem.title(page.language())}</a> @template.catalog.badges(page = page, problem = problem)</td>
            <td class="wrap muted roomy">${String.join(", ", summary.tags())}</td>
            <td class="num">${Amounts.seconds(page, summary.limits().time())}</td>
            <td class="num">${Amounts.mebibytes(page, summary.limits().memory())}</td>
          </tr>
        @endfor
      </tbody>
    `)
  @endif
`)
