@import dev.plumbline.service.pages.View
@import dev.plumbline.service.project.Project
@import java.util.List
@import static dev.plumbline.service.pages.Words.*
@param View view
@param List<Project> projects
@template.layout.account(view = view, title = "Projects", tab = "Projects", content = @`
<section class="stack">
  <div class="page-head">
    <h1>Projects</h1>
    <p class="muted">A project keeps a site’s settings, runs on a schedule and compares each audit with the last.</p>
  </div>
  @if(projects.isEmpty())
    <p class="empty">You have no project yet.</p>
  @else
    <ul class="rows card flush">
      @for(Project project : projects)
        <li>
          <div class="grow">
            <a class="url" href="/account/projects/${project.id()}">${project.name()}</a>
            <p class="hint url">${project.settings().url()}</p>
          </div>
          @if(project.nextRun() != null)<span class="badge notice">${capital(project.schedule())}</span>@endif
        </li>
      @endfor
    </ul>
  @endif
</section>
<section class="stack">
  <h2>New project</h2>
  @template.part.message(view)
  @template.account.projectForm(view, "/account/projects", "Save the project", false)
</section>
`)
