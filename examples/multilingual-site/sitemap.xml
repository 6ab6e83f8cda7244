<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
  <url><loc>https://example.com/</loc></url>
  <url><loc>https://example.com/news/</loc></url>
  <url><loc>https://example.com/news/page/2/</loc></url>
  <url><loc>https://example.com/de/</loc></url>
  <url><loc>https://example.com/de/news/</loc></url>
  <url><loc>https://example.com/de/news/page/2/</loc></url>
  <url><loc>https://example.com/ja/</loc></url>
  <url><loc>https://example.com/ja/news/</loc></url>
  <url><loc>https://example.com/ja/news/page/2/</loc></url>
</urlset>
