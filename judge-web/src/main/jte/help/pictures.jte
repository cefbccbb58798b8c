@param org.minojudge.web.http.Page page
@param String url
@param java.util.Set<Integer> samples
<link rel="stylesheet" href="/static/help.css">
<script type="module" src="/static/pictures.js"></script>
@for(int sample : samples)
  <div class="picture" data-picture-of="${sample}"><img src="${url}/pictures/${sample}?wait=20" loading="lazy" alt="${page.t("help.picture.sample", sample)}"></div>
@endfor
