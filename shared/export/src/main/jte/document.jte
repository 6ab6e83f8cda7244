@import dev.plumbline.export.html.*
@param ReportView view
<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${ReportView.securityPolicy()}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<meta name="robots" content="noindex">
<title>Audit of ${view.overview.site()} · Plumbline</title>
$unsafe{"<style>" + Assets.baseCss() + Assets.reportCss() + "</style>"}
</head>
<body>
<header class="site-header"><div class="wrap"><span class="brand">Plumbline</span></div></header>
<main class="wrap">@template.report(view)</main>
$unsafe{"<script>" + Assets.reportJs() + "</script>"}
</body>
</html>
