@param org.minojudge.web.http.Page page
@param String id
@param String title
@param String tone
@param java.util.List<org.minojudge.web.catalog.ProblemEntry> problems
@if(!problems.isEmpty())
  <section class="card" id="${id}">
    <h2>${title}</h2>
    <ul class="row chips">
      @for(var problem : problems)
        <li><a class="badge ${tone}" href="${problem.url()}">${problem.title(page.language())}</a></li>
      @endfor
    </ul>
  </section>
@endif
