@import dev.plumbline.service.http.Problem
@import dev.plumbline.service.pages.View
@param View view
@param Problem problem
@template.layout.page(view = view, title = problem.kind.title, width = "narrow", content = @`
<div class="stack">
  <p class="eyebrow">Error ${problem.kind.status}</p>
  <h1>${problem.kind.title}</h1>
  <p class="lead url">${problem.sentence}</p>
  <p><a class="button" href="/">Go to the home page</a></p>
</div>
`)
