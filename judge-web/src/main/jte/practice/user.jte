@param String username
<a href="/users/${org.minojudge.web.http.Urls.encode(username)}">${username}</a>
