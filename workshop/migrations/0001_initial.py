import django.db.models.deletion
import django.utils.timezone
import workshop.models.sessions
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('sessions', '0001_initial'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='Person',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=40)),
                ('position', models.PositiveSmallIntegerField(default=0)),
                ('phone', models.CharField(blank=True, max_length=64)),
                ('away', models.BooleanField(default=False)),
                ('computer', models.BooleanField(default=False)),
            ],
            options={
                'ordering': ['position', 'id'],
            },
        ),
        migrations.CreateModel(
            name='Seat',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=40)),
                ('position', models.PositiveSmallIntegerField()),
                ('pawn', models.PositiveSmallIntegerField()),
                ('team', models.BooleanField(default=False)),
            ],
            options={
                'ordering': ['position', 'id'],
            },
        ),
        migrations.CreateModel(
            name='Deck',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=120)),
                ('starter', models.BooleanField(default=False)),
                ('drawn', models.PositiveSmallIntegerField(default=0)),
                ('removed', models.BooleanField(default=False)),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('owner', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to=settings.AUTH_USER_MODEL)),
            ],
            options={
                'ordering': ['name', 'id'],
            },
        ),
        migrations.CreateModel(
            name='Card',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=120)),
                ('picture', models.CharField(db_index=True, max_length=64)),
                ('removed', models.BooleanField(default=False)),
                ('deck', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='cards', to='workshop.deck')),
            ],
            options={
                'ordering': ['id'],
            },
        ),
        migrations.CreateModel(
            name='Device',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(blank=True, max_length=40)),
                ('address', models.CharField(blank=True, max_length=45)),
                ('signed_in_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('owner', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to=settings.AUTH_USER_MODEL)),
                ('sign_in', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='sessions.session')),
            ],
            options={
                'ordering': ['-signed_in_at'],
            },
        ),
        migrations.CreateModel(
            name='Handover',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('code', models.CharField(max_length=16)),
                ('token', models.CharField(max_length=32, unique=True)),
                ('expires_at', models.DateTimeField()),
                ('owner', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to=settings.AUTH_USER_MODEL)),
            ],
        ),
        migrations.CreateModel(
            name='HandoverRequest',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('secret', models.CharField(max_length=64, unique=True)),
                ('number', models.PositiveSmallIntegerField()),
                ('confirmed', models.BooleanField(default=False)),
                ('handover', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='requests', to='workshop.handover')),
            ],
        ),
        migrations.CreateModel(
            name='Keywords',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('term', models.CharField(max_length=20)),
                ('language', models.CharField(max_length=8)),
                ('text', models.CharField(max_length=100)),
                ('owner', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to=settings.AUTH_USER_MODEL)),
            ],
        ),
        migrations.CreateModel(
            name='Round',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.PositiveSmallIntegerField()),
                ('phase', models.CharField(choices=[('exchange', 'Exchange'), ('clue', 'Clue'), ('laying', 'Laying'), ('voting', 'Voting'), ('owners', 'Owners'), ('revealed', 'Revealed')], default='clue', max_length=8)),
                ('lineup', models.JSONField(default=dict)),
                ('laid_no_card', models.JSONField(default=list)),
                ('clue_text', models.CharField(blank=True, max_length=300)),
                ('clue', models.JSONField(blank=True, null=True)),
                ('cards', models.PositiveSmallIntegerField()),
                ('hints', models.PositiveSmallIntegerField(default=0)),
                ('void', models.BooleanField(default=False)),
                ('note', models.TextField(blank=True)),
                ('announced_at', models.DateTimeField(blank=True, null=True)),
                ('revealed_at', models.DateTimeField(blank=True, null=True)),
                ('narrated_by', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='workshop.person')),
                ('narrator', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='workshop.seat')),
            ],
            options={
                'ordering': ['number'],
            },
        ),
        migrations.CreateModel(
            name='DealerMove',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('kind', models.CharField(max_length=8)),
                ('cards', models.JSONField()),
                ('person', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='workshop.person')),
                ('round', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='dealer_moves', to='workshop.round')),
            ],
            options={
                'ordering': ['id'],
            },
        ),
        migrations.AddField(
            model_name='person',
            name='seat',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='people', to='workshop.seat'),
        ),
        migrations.CreateModel(
            name='LaidCard',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('place', models.PositiveSmallIntegerField(null=True)),
                ('decoy', models.BooleanField(default=False)),
                ('note', models.TextField(blank=True)),
                ('card', models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='plays', to='workshop.card')),
                ('laid_by', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='workshop.person')),
                ('round', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='laid', to='workshop.round')),
                ('seat', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='workshop.seat')),
            ],
        ),
        migrations.CreateModel(
            name='Claim',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('place', models.PositiveSmallIntegerField()),
                ('round', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='claims', to='workshop.round')),
                ('seat', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='workshop.seat')),
            ],
        ),
        migrations.CreateModel(
            name='Session',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('code', models.CharField(default=workshop.models.sessions.new_code, max_length=6, unique=True)),
                ('game', models.CharField(max_length=20)),
                ('title', models.CharField(max_length=120)),
                ('group', models.CharField(blank=True, max_length=60)),
                ('language', models.CharField(max_length=8)),
                ('rules', models.JSONField(default=dict)),
                ('door', models.CharField(choices=[('open', 'Open'), ('listed', 'Listed'), ('closed', 'Closed')], default='listed', max_length=8)),
                ('ended', models.BooleanField(default=False)),
                ('archived', models.BooleanField(default=False)),
                ('showing', models.CharField(blank=True, max_length=40)),
                ('night_sky', models.BooleanField(default=False)),
                ('timer_seconds', models.PositiveSmallIntegerField(default=0)),
                ('revision', models.PositiveBigIntegerField(default=0)),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('updated_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('decks', models.ManyToManyField(blank=True, related_name='sessions', to='workshop.deck')),
                ('owner', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to=settings.AUTH_USER_MODEL)),
            ],
        ),
        migrations.AddField(
            model_name='seat',
            name='session',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='seats', to='workshop.session'),
        ),
        migrations.AddField(
            model_name='round',
            name='session',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='rounds', to='workshop.session'),
        ),
        migrations.CreateModel(
            name='Adjustment',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('after_round', models.PositiveSmallIntegerField()),
                ('points', models.SmallIntegerField()),
                ('reason', models.CharField(blank=True, max_length=200)),
                ('seat', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='workshop.seat')),
                ('session', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='adjustments', to='workshop.session')),
            ],
            options={
                'ordering': ['id'],
            },
        ),
        migrations.CreateModel(
            name='SignInLink',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('secret', models.CharField(max_length=64, unique=True)),
                ('expires_at', models.DateTimeField()),
                ('owner', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to=settings.AUTH_USER_MODEL)),
            ],
        ),
        migrations.CreateModel(
            name='Step',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('phase', models.CharField(choices=[('exchange', 'Exchange'), ('clue', 'Clue'), ('laying', 'Laying'), ('voting', 'Voting'), ('owners', 'Owners'), ('revealed', 'Revealed')], max_length=8)),
                ('replaced', models.JSONField(null=True)),
                ('round', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='steps', to='workshop.round')),
            ],
            options={
                'ordering': ['id'],
            },
        ),
        migrations.CreateModel(
            name='Vote',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('place', models.PositiveSmallIntegerField(null=True)),
                ('by_phone', models.BooleanField(default=False)),
                ('round', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='votes', to='workshop.round')),
                ('seat', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='workshop.seat')),
            ],
        ),
        migrations.CreateModel(
            name='ZodiacHand',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.PositiveSmallIntegerField()),
                ('lineup', models.JSONField()),
                ('deck', models.TextField(blank=True)),
                ('reports', models.JSONField(default=list)),
                ('void', models.BooleanField(default=False)),
                ('open', models.BooleanField(default=False)),
                ('dealer', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='workshop.seat')),
                ('session', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='hands', to='workshop.session')),
            ],
            options={
                'ordering': ['number'],
            },
        ),
        migrations.CreateModel(
            name='ZodiacMove',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.PositiveSmallIntegerField()),
                ('code', models.TextField()),
                ('reshuffle', models.TextField(blank=True)),
                ('by_computer', models.BooleanField(default=False)),
                ('hand', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='moves', to='workshop.zodiachand')),
            ],
            options={
                'ordering': ['number'],
            },
        ),
        migrations.AddConstraint(
            model_name='deck',
            constraint=models.UniqueConstraint(condition=models.Q(('starter', True)), fields=('owner',), name='one_starter_deck'),
        ),
        migrations.AddConstraint(
            model_name='handoverrequest',
            constraint=models.UniqueConstraint(fields=('handover', 'number'), name='one_number'),
        ),
        migrations.AddConstraint(
            model_name='keywords',
            constraint=models.UniqueConstraint(fields=('owner', 'term', 'language'), name='one_text_a_term'),
        ),
        migrations.AddConstraint(
            model_name='laidcard',
            constraint=models.UniqueConstraint(fields=('round', 'place'), name='one_card_a_place'),
        ),
        migrations.AddConstraint(
            model_name='laidcard',
            constraint=models.CheckConstraint(condition=models.Q(('decoy', False), ('seat', None), _connector='OR'), name='decoys_have_no_owner'),
        ),
        migrations.AddConstraint(
            model_name='claim',
            constraint=models.UniqueConstraint(fields=('round', 'seat', 'place'), name='one_claim'),
        ),
        migrations.AddConstraint(
            model_name='seat',
            constraint=models.UniqueConstraint(fields=('session', 'name'), name='one_seat_a_name'),
        ),
        migrations.AddConstraint(
            model_name='round',
            constraint=models.UniqueConstraint(fields=('session', 'number'), name='one_round_a_number'),
        ),
        migrations.AddConstraint(
            model_name='round',
            constraint=models.UniqueConstraint(condition=models.Q(('phase', 'revealed'), _negated=True), fields=('session',), name='one_open_round'),
        ),
        migrations.AddConstraint(
            model_name='vote',
            constraint=models.UniqueConstraint(fields=('round', 'seat'), name='one_vote_a_seat'),
        ),
        migrations.AddConstraint(
            model_name='zodiachand',
            constraint=models.UniqueConstraint(fields=('session', 'number'), name='one_hand_a_number'),
        ),
        migrations.AddConstraint(
            model_name='zodiachand',
            constraint=models.UniqueConstraint(condition=models.Q(('open', True)), fields=('session',), name='one_open_hand'),
        ),
        migrations.AddConstraint(
            model_name='zodiacmove',
            constraint=models.UniqueConstraint(fields=('hand', 'number'), name='one_move_a_number'),
        ),
    ]
