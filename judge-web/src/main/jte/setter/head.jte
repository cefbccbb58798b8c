@template.catalog.head()
<link rel="stylesheet" href="/static/setter.css">
<script type="module" src="/static/setter.js"></script>
