@param org.minojudge.web.http.Page page
@param String title
@param String text
<figure class="code">
  <figcaption><span>${title}</span><button class="button quiet small" type="button" data-copy-code aria-live="polite">${page.t("site.copy")}</button></figcaption>
  <pre tabindex="0"><code>${text}</code></pre>
</figure>
