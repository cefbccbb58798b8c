@param org.minojudge.web.http.Page page
@param String url
<p class="row"><a class="button" href="${url}">${page.t("jury.inspect")}</a></p>
