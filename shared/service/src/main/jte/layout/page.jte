@import dev.plumbline.service.pages.StaticFiles
@import dev.plumbline.service.pages.View
@import gg.jte.Content
@param View view
@param String title
@param Content content
@param String width = ""
@param String description = null
@param boolean withReport = false
@param Content head = null
<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${title} · Plumbline</title>
  <%-- Only the public pages have a description. --%>
  @if(description != null)
    <meta name="description" content="${description}">
    <link rel="canonical" href="${view.settings().link(view.path())}">
    <meta property="og:type" content="website">
    <meta property="og:site_name" content="Plumbline">
    <meta property="og:title" content="${title}">
    <meta property="og:description" content="${description}">
    <meta property="og:url" content="${view.settings().link(view.path())}">
    <meta name="twitter:card" content="summary">
  @else
    <meta name="robots" content="noindex">
  @endif
  <link rel="icon" href="${StaticFiles.ICON.path()}" type="image/svg+xml">
  <link rel="stylesheet" href="${StaticFiles.STYLES.path()}">
  <script src="${StaticFiles.SCRIPT.path()}" defer></script>
  @if(withReport)<script src="${StaticFiles.REPORT_SCRIPT.path()}" defer></script>@endif
  ${head}
</head>
<body>
<a class="skip" href="#main">Skip to the content</a>
<header class="site-header">
  <div class="wrap">
    <a class="brand" href="/">Plumbline</a>
    <nav aria-label="Site">
      <a href="/robots-checker" aria-current="${view.current("/robots-checker")}">AI checker</a>
      @if(view.session() == null)
        <a class="button quiet small" href="/sign-in">Sign in</a>
      @else
        <a class="button quiet small" href="/account">Account</a>
      @endif
    </nav>
  </div>
</header>
<main id="main" tabindex="-1" class="wrap ${width}">
${content}
</main>
<footer class="site-footer">
  <div class="wrap cluster apart">
    <p>Plumbline audits websites for search and AI visibility.</p>
    <nav class="cluster" aria-label="More">
      <a href="/bot">About our crawler</a>
      <a href="/api/openapi.json">API description</a>
    </nav>
  </div>
</footer>
</body>
</html>
