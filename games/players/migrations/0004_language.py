from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("players", "0003_site_and_past_guests"),
    ]

    operations = [
        migrations.AddField(
            model_name="player",
            name="language",
            field=models.TextField(blank=True, db_default="", default=""),
        ),
    ]
