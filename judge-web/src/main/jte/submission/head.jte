<link rel="stylesheet" href="/static/catalog.css">
<link rel="stylesheet" href="/static/submission.css">
<script type="module" src="/static/submission.js"></script>
