<link rel="stylesheet" href="/static/jury.css">
<script type="module" src="/static/jury.js"></script>
